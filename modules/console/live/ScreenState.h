/// @file
/// What the live screen knows besides the game. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/Position.h"

namespace gridgames {

/// What the live screen is waiting for.
enum class Phase {
    Playing,       ///< A move or a command.
    ShowingHelp,   ///< Any key, to go back.
    AskingForFile  ///< The name of a file to save to.
};

/// What the live screen shows besides the match itself.
struct ScreenState {
    Phase phase = Phase::Playing;  ///< What the next key will mean.
    Position cursor;               ///< The chosen square, in a game that has a cursor.
    std::string message;           ///< The lines that answered the last move or command.
    std::string notice;            ///< Why the last key did nothing, or what else went wrong.
    std::string typed;             ///< The move or file name being typed.
    bool offersHints = true;       ///< Whether the legend lists `h`.
    bool showsNotes = false;       ///< Whether `n` has turned the notes on.
    std::vector<Position>
        hinted;            ///< The squares that the last hint spoke of, until the next move.
    std::string standing;  ///< At the end, how the game was counted.
    std::string lastWord;  ///< At the end, how to play this board again, or the line to share.
};

}  // namespace gridgames
