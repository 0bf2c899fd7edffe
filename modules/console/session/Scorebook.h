/// @file
/// Keeping the results of puzzles. Internal: not installed.
#pragma once

#include <optional>

#include "console/session/Results.h"
#include "console/session/StateFile.h"
#include "core/Match.h"

namespace gridgames {

/// A puzzle's settings in words, such as "5 items". It is "puzzle" if there are none.
std::string describeKind(const std::vector<Setting>& settings);

/// Enters a puzzle at its first move or hint, so that a board that was given up is known again
/// later, and fills in its result at the end.
class Scorebook {
public:
    /// For the game called @p game.
    Scorebook(const std::string& stateFolder, const std::string& game);

    /// Turns to a match that has just been started or loaded.
    /// @param match The match.
    /// @param daily Its date, if it is a daily puzzle.
    /// @param standing Standing::Again if its board is known to have been played.
    void follow(const Match& match, std::optional<Day> daily, Standing standing);

    /// Whether that match is a puzzle at its beginning, on a board that has been played before.
    bool knowsTheBoard();

    /// Brings the file up to date with that match.
    void update(const Match& match);

    /// The result of that match as it stands, if it is a puzzle that was not over when it came.
    std::optional<Result> resultOf(const Match& match) const;

    /// Every result so far.
    std::vector<Result> results();

    /// The file that holds them.
    StateFile& file() { return file_; }

private:
    enum class Stage { Untouched, Entered, Closed };

    void enter(std::vector<Result>& results);
    void close(std::vector<Result>& results, const Match& match);

    StateFile file_;
    std::optional<Result> entry_;  // As it is entered: unfinished.
    std::size_t movesAtStart_ = 0;
    int hintsAtStart_ = 0;
    Stage stage_ = Stage::Closed;
};

}  // namespace gridgames
