// Learning a program's boards, and how it numbers their tiles.
#pragma once

#include <optional>
#include <vector>

#include "course/homework3/play/LavaBot.h"

namespace course::homework3 {

struct KnownBoard {
    int number = 0;  // For LavaBot::play().
    Grid grid;       // As it is before the first guess.
    Excerpt output;  // The end of the game that showed it, or showed the last of its tiles.
};

struct BoardSurvey {
    std::vector<KnownBoard> boards;
    std::vector<KnownBoard> further;     // For a check that needs tiles which none of those has.
    bool showsAnyHiddenBoard = false;    // Even one with lava on it.
    bool isRepeatable = false;           // Whether a board's number gives that board again.
    std::optional<PlayedGame> badStart;  // A game that crashed or hung before its first guess.
};

// What a game's first guess acted like: EXIT, EMPTY, ROCK, or else UNSEEN.
char symbolFound(const PlayedGame& game);

// So many that on fair ones a rock or an exit has been on every tile. That is 60 as assigned.
int enoughBoards();

// Looks at two thirds more than that, or at fewer if the program is slow or shows none.
BoardSurvey survey(const LavaBot& bot);

// Learns one further board. Gives false if there is no point.
bool addAnother(BoardSurvey& survey, const LavaBot& bot);

// The bot's format, with the order and the first number that make guesses find their tiles.
// Nothing if they find something, but no numbering explains what.
std::optional<InputFormat> withItsNumbering(const LavaBot& bot,
                                            const std::vector<KnownBoard>& boards);

}  // namespace course::homework3
