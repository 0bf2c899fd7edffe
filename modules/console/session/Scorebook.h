/// @file
/// Keeping the results of puzzles. Internal: not installed.
#pragma once

#include <optional>

#include "console/control/Start.h"
#include "console/session/Results.h"
#include "core/Match.h"

namespace gridgames {

/// A puzzle's settings in words, such as "5 items". It is "puzzle" if there are none.
std::string describeKind(const std::vector<Setting>& settings);

/// Result::board for the board that has these lines.
std::string fingerprintOf(const std::vector<Line>& board);

/// Enters a puzzle at its first move or hint, and keeps its entry up to date. So what a player has
/// seen of a board is known, however they come back to it.
class Scorebook {
public:
    /// For the file in @p folder whose name starts with @p game.
    Scorebook(std::string folder, const std::string& game);

    /// Turns to a match that has just been begun from @p start.
    void follow(const Match& match, const Start& start);

    /// The line of an earlier try at its board, if that match is a puzzle at its beginning.
    std::optional<Result> earlierTry() const;

    /// That puzzle's line, if another window has played on in it since this one last looked.
    std::optional<Result> lookForOtherWindow();

    /// Brings the file up to date with that match. A damaged file is first kept as a backup.
    /// @return A line that says so, if it was.
    /// @throws IoError or InputError if the file cannot be written or read.
    std::string update(const Match& match);

    /// The result of that match as it stands, if it is a puzzle that was not over when it came.
    std::optional<Result> resultOf(const Match& match) const;

    /// Every result so far. If the file is damaged there are none, and @p damage gets the cause.
    std::vector<Result> results(std::string* damage = nullptr) const;

private:
    std::optional<Result> lineInFile() const;
    void enter(std::vector<Result>& results, const Match& match);

    std::string folder_;
    std::string stem_;                // The file's name, without its ending.
    std::optional<Result> entry_;     // The match, as it was last seen.
    std::optional<Result> lineSeen_;  // Its board's last line, as this window read or wrote it.
    bool hasLine_ = false;            // Whether it has begun, so that the file may have its line.
};

}  // namespace gridgames
