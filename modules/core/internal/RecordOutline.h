/// @file
/// What can be told of a record that we may be unable to load. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/TextFile.h"

namespace gridgames {

/// The outline of a record of any game and format version, whole or damaged.
struct RecordOutline {
    std::string game;          ///< The program that wrote it, if it says.
    bool mayHaveMoves = true;  ///< False only if it certainly has none.
    bool isReadable = false;   ///< Whether it starts and ends as a record of our format does.
    bool isPuzzle = false;     ///< Whether its mode is that.
    std::vector<Line> board;   ///< The rows of its board.
    int moves = 0;             ///< How many it lists.
};

/// The outline of the record that has these bytes. Record.cpp defines it.
RecordOutline outlineOf(const std::string& bytes);

}  // namespace gridgames
