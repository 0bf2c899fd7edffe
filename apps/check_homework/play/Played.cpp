#include "check_homework/play/Played.h"

#include <algorithm>
#include <utility>

#include "lava/LavaReferee.h"

namespace checker {

Guesses manyTimes(gridgames::Position guess) {
    Guesses guesses(gridgames::LavaReferee::CLASSIC_GUESSES + 3, guess);
    return guesses;
}

Played::Played(Guesses guesses, const Transcript& transcript)
    : guesses_(std::move(guesses)),
      outputs_{readOutput(transcript.opening)},
      stop_(transcript.stop),
      crash_(transcript.crash) {
    for (const std::string& reply : transcript.replies) {
        outputs_.push_back(readOutput(reply));
    }
}

bool Played::hasGuessed(gridgames::Position tile, int turn) const {
    return std::count(guesses_.begin(), guesses_.begin() + turn, tile) > 0;
}

const Output& Played::at(int turn) const {
    static const Output nothing;
    return turn <= turnsRead() ? outputs_[static_cast<std::size_t>(turn)] : nothing;
}

const Grid* Played::hiddenBoardAt(int turn) const {
    const Grid* board = nullptr;
    int mostSecrets = 1;  // A single one may be a found rock that is drawn in the wrong place.
    for (const Grid& grid : at(turn).grids) {
        int secrets = 0;
        gridgames::Position tile;
        for (const std::string& row : grid.rows) {
            for (const char mark : row) {
                secrets += (mark == 'R' || mark == 'E') && !hasGuessed(tile, turn) ? 1 : 0;
                ++tile.column;
            }
            tile = {tile.row + 1, 0};
        }
        board = secrets > mostSecrets ? &grid : board;
        mostSecrets = std::max(secrets, mostSecrets);
    }
    return board;
}

int Played::length() const {
    int lastWithGrid = 0;
    for (int turn = 1; turn <= turnsRead(); ++turn) {
        if (hiddenBoardAt(turn) != nullptr) {
            return turn;
        }
        lastWithGrid = at(turn).grids.empty() ? lastWithGrid : turn;
    }
    return lastWithGrid;
}

std::string Played::trouble() const {
    // After the end it may wait for a key, or ask a question that our next guess does not answer.
    const bool isOver = length() > 0 && hiddenBoardAt(length()) != nullptr;
    if (isOver && (turnsRead() > length() || stop_ == Stop::GotStuck)) {
        return "";
    }
    const std::string when = turnsRead() == 0
                                 ? "Before it read a guess, your program "
                                 : "After guess " + std::to_string(turnsRead()) + ", your program ";
    switch (stop_) {
        case Stop::Crashed:
            return when + "crashed: " + crash_ + '.';
        case Stop::GotStuck:
            return when +
                   "got stuck: for five seconds it neither asked for more nor ended. Look for a "
                   "loop whose condition never becomes false.";
        case Stop::Flooded:
            return when +
                   "printed without end. Look for a loop that never reads, or whose condition "
                   "never becomes false.";
        default:
            return "";
    }
}

}  // namespace checker
