// How a check says that it does not pass. It throws one of these.
#pragma once

#include <string>
#include <vector>

#include "check_homework/play/Played.h"

namespace checker {

// The program breaks a rule.
struct Failure {
    std::string evidence;
};

// Nobody can tell from outside whether it does.
struct Uncheckable {
    std::string reason;
};

struct Exhibit {
    std::string title;
    Grid grid;  // Without rows, it stands for a grid that was not there.
};

// The grids next to each other, each with its title and its headers.
std::string sideBySide(const std::vector<Exhibit>& exhibits);

// The last grid that was printed in a turn, under the title "Your program".
Exhibit seenAt(const Played& game, int turn);

// The failure that `sentence` describes, with the guesses up to `turn` and the grids.
Failure failureAt(const Played& game, int turn, const std::string& sentence,
                  const std::vector<Exhibit>& exhibits);

// Throws the Failure for a game that has Played::trouble().
void requireNoTrouble(const Played& game);

}  // namespace checker
