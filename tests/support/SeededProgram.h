// Runs a program of the first level, which uses cin and cout, inside a test.
#pragma once

#include <string>

#include "support/Helpers.h"

namespace gridgames {

// The program's main(), with the seed in place of the clock.
using SeededMain = int (*)(unsigned seed);

RunResult runSeeded(SeededMain program, unsigned seed, const std::string& input);

// The full game on the same board, as on a terminal, because the small programs do not echo.
RunResult runOnBoard(Game& game, const std::string& board, const std::string& input);

// The text from `start` on, without empty lines.
std::string linesFrom(const std::string& start, const std::string& text);

}  // namespace gridgames
