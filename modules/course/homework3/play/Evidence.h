// Showing a student the guesses and the grids that prove a failure.
#pragma once

#include <string>
#include <vector>

#include "course/homework3/play/PlayedGame.h"
#include "course/judge/CheckResult.h"

namespace course::homework3 {

struct TitledGrid {
    std::string title;
    Grid grid;  // Without rows, it stands for a grid that was not there.
};

// The grids next to each other, each with its title and its headers.
std::string sideBySide(const std::vector<TitledGrid>& exhibits);

// A grid of nothing but X, under the title "Expected".
TitledGrid freshGrid();

// The last grid that was printed in a turn, under the title "Your program".
TitledGrid seenAt(const PlayedGame& game, int turn);

// The failure that `sentence` describes, with the guesses up to `turn` and the grids.
Failure failureAt(const PlayedGame& game, int turn, const std::string& sentence,
                  const std::vector<TitledGrid>& exhibits);

// One gives the Failure for a game of PlayedGame::brokeDown(), and the other throws it.
Failure failureOfBreakdown(const PlayedGame& game);
void requireNoBreakdown(const PlayedGame& game);

}  // namespace course::homework3
