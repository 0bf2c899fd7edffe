// Showing a student the guesses and the grids that prove a failure.
#pragma once

#include <string>
#include <vector>

#include "course/homework3/play/PlayedGame.h"
#include "course/judge/Scorecard.h"

namespace course::homework3 {

struct Exhibit {
    std::string title;
    Grid grid;  // Without rows, it stands for a grid that was not there.
};

// The grids next to each other, each with its title and its headers.
std::string sideBySide(const std::vector<Exhibit>& exhibits);

// A grid of nothing but X, under the title "Expected".
Exhibit freshGrid();

// The last grid that was printed in a turn, under the title "Your program".
Exhibit seenAt(const Played& game, int turn);

// The failure that `sentence` describes, with the guesses up to `turn` and the grids.
Failure failureAt(const Played& game, int turn, const std::string& sentence,
                  const std::vector<Exhibit>& exhibits);

// One gives the Failure for a game of Played::hasTrouble(), and the other throws it.
Failure failureOfTrouble(const Played& game);
void requireNoTrouble(const Played& game);

}  // namespace course::homework3
