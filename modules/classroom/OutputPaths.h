// The names of all that is written beside a table of marks.
#pragma once

#include <string>

#include "course/system/Strings.h"

namespace course::output {

// Each follows the stem of the table's name.
constexpr const char* RECORDS = "-records/";
constexpr const char* PAGES = "-pages/";
constexpr const char* FEEDBACK = "-feedback/";
constexpr const char* SOURCES = "-sources/";
constexpr const char* OLD = "-old/";  // Copies of what a person had edited.
constexpr const char* FOR_CANVAS = "-canvas.zip";

// "marks" for "marks.csv".
inline std::string stemOf(const std::string& table) {
    return table.substr(0, table.size() - (endsWithAny(table, {".csv"}) ? 4 : 0));
}

}  // namespace course::output
