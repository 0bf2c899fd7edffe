/// @file
/// The date of a daily puzzle. Internal: not installed.
#pragma once

#include <string>

namespace gridgames {

/// A day of the calendar.
struct Day {
    int number = 0;  ///< Its digits are YYYYMMDD. It is also the seed of that day's puzzle.
};

/// The date where the player is.
Day today();

/// The day before @p day.
Day dayBefore(Day day);

/// "2026-12-25".
std::string describeDay(Day day);

}  // namespace gridgames
