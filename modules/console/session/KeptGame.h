/// @file
/// The unfinished game that "continue" resumes. Internal: not installed.
#pragma once

#include <string>

#include "console/session/StateFile.h"
#include "core/Match.h"

namespace gridgames {

/// Writes the match after every move, since nobody can tell which will be the last before a window
/// is closed. A match that is played to its end gives the place back to the game that it took it
/// from.
class KeptGame {
public:
    /// For the game called @p game.
    KeptGame(const std::string& stateFolder, const std::string& game);

    /// Turns to a match that has just been started or loaded.
    void follow(const Match& match);

    /// Brings the file up to date with that match.
    void update(const Match& match);

    /// The file, which holds an ordinary record.
    StateFile& file() { return file_; }

private:
    StateFile file_;
    std::string ours_;       // The match, as it was last seen.
    std::string displaced_;  // What the file held before that.
};

}  // namespace gridgames
