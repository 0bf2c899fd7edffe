// The folder in which a teacher works, and their spreadsheet.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace teacher {

using course::FileTexts;
using course::Strings;

// The headings come first.
struct Sheet {
    std::vector<Strings> rows;

    // Throws std::out_of_range if there is no such cell.
    std::string& at(std::size_t row, const std::string& heading);
};

struct Run {
    int status = 0;
    std::string output;
};

class Desk {
public:
    void write(const std::string& name, const std::string& bytes) const;
    void remove(const std::string& name) const;

    // Every file that is not hidden, with a zip's contents in place of its bytes.
    FileTexts files() const;

    void copyTo(const Desk& other) const;

    // It has no rows if there is no such file.
    Sheet open(const std::string& name) const;
    void save(const std::string& name, const Sheet& sheet) const;

    // Runs the checker. It is killed at that step of its writing, unless that is 0.
    Run check(const Strings& arguments, int stopAt = 0) const;

private:
    course::TempFolder folder_;
    course::TempFolder temporary_;  // For the checker, which cannot tidy up when it is killed.
};

}  // namespace teacher
