#include "console/session/Day.h"

#include <ctime>

namespace gridgames {
namespace {

Day dayOf(const std::tm& time) {
    return {(time.tm_year + 1900) * 10000 + (time.tm_mon + 1) * 100 + time.tm_mday};
}

}  // namespace

Day today() {
    const std::time_t now = std::time(nullptr);
    return dayOf(*std::localtime(&now));
}

Day dayBefore(Day day) {
    std::tm time = {};
    time.tm_year = day.number / 10000 - 1900;
    time.tm_mon = day.number / 100 % 100 - 1;
    time.tm_mday = day.number % 100 - 1;
    time.tm_hour = 12;   // So that summer time cannot tip it into another day.
    std::mktime(&time);  // Turns the 0th of a month into the last of the one before.
    return dayOf(time);
}

std::string describeDay(Day day) {
    return std::to_string(day.number).insert(6, "-").insert(4, "-");
}

}  // namespace gridgames
