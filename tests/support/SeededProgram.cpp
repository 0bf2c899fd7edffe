#include "support/SeededProgram.h"

#include <iostream>
#include <sstream>

#include "console/Launcher.h"
#include "core/internal/Text.h"

namespace gridgames {

RunResult runSeeded(SeededMain program, unsigned seed, const std::string& input) {
    const std::istringstream in(input);
    const std::ostringstream out;
    const std::ostringstream err;
    std::streambuf* const realIn = std::cin.rdbuf(in.rdbuf());
    std::streambuf* const realOut = std::cout.rdbuf(out.rdbuf());
    std::streambuf* const realErr = std::cerr.rdbuf(err.rdbuf());
    const int status = program(seed);
    std::cin.rdbuf(realIn);
    std::cout.rdbuf(realOut);
    std::cerr.rdbuf(realErr);
    return {status, out.str(), err.str(), ""};
}

RunResult runOnBoard(Game& game, const std::string& board, const std::string& input) {
    const TempFile file(board);
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = launch(game, {"--board", file.name()}, {in, out, err, true});
    return {status, out.str(), err.str(), ""};
}

std::string linesFrom(const std::string& start, const std::string& text) {
    std::string lines;
    for (const std::string& line : split(text.substr(text.find(start)), "\n")) {
        lines += line + '\n';
    }
    return lines;
}

}  // namespace gridgames
