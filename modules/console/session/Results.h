/// @file
/// The results of puzzles, their text, and what they add up to. Internal: not installed.
/// docs/records.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/session/Day.h"
#include "core/GameState.h"
#include "core/TextFile.h"

namespace gridgames {

/// The kind that every daily puzzle has.
constexpr const char* DAILY_KIND = "daily";

/// How a puzzle is counted. It can only move down this list.
enum class Standing {
    Alone,   ///< A fresh board, without help.
    Helped,  ///< With a hint or an undo.
    Again    ///< A board that was played before.
};

/// One puzzle in which a move was made, or a hint was given.
struct Result {
    Day day;                               ///< When it was started, or the date of a daily puzzle.
    std::string kind;                      ///< Such as "5 items", or DAILY_KIND.
    std::string board;                     ///< Tells one board from another, and gives none away.
    Standing standing = Standing::Alone;   ///< How it is counted.
    GameState state = GameState::Playing;  ///< One that is unfinished is not counted at all.
    int moves = 0;                         ///< So far.
    int par = 0;                           ///< At its end, if the game names one. Or else 0.
};

/// The text of a results file.
std::string writeResults(const std::vector<Result>& results);

/// The results in that text.
/// @throws InputError with the cause if any part is wrong.
std::vector<Result> readResults(const TextFile& file);

/// What some results add up to.
struct Tally {
    int played = 0;    ///< Played to the end.
    int won = 0;       ///< Of those.
    std::string best;  ///< The best win, such as "2 under par", if there is one.
};

/// The tally of the results of one kind and standing.
Tally tallyOf(const std::vector<Result>& results, const std::string& kind, Standing standing);

/// The first finished try at the daily puzzle of @p day, or else any try at it.
std::optional<Result> dailyResult(const std::vector<Result>& results, Day day);

/// On how many days in a row the daily puzzle was won alone, up to @p today or the day before it.
int dailyStreak(const std::vector<Result>& results, Day today);

}  // namespace gridgames
