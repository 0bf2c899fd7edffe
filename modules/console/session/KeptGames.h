/// @file
/// The unfinished games that Continue resumes. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/Match.h"

namespace gridgames {

/// One of them.
struct KeptGame {
    std::string file;   ///< With its folder.
    std::string bytes;  ///< An ordinary record, unless it is damaged.
};

/// Writes the match after every move, since nobody can tell which will be the last before a window
/// is closed. Each match has a file of its own, so no game and no window can take another's place.
class KeptGames {
public:
    /// For the files in @p folder whose names start with @p game.
    KeptGames(std::string folder, std::string game);

    /// Turns to a match that has just been started, perhaps from the file @p loadedFrom.
    void follow(const Match& match, const std::string& loadedFrom);

    /// Brings its file up to date, or removes it if the match is over.
    /// @throws IoError with the cause.
    void update(const Match& match);

    /// All but that match, the latest first.
    std::vector<KeptGame> others() const;

private:
    std::string folder_;
    std::string game_;
    std::string record_;  // The match, as it was last seen.
    std::string ours_;    // The file that holds it, once it has changed.
    KeptGame source_;     // Until then, the game that it was resumed from, if any.
};

}  // namespace gridgames
