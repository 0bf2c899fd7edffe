// The small edits that a compiler proposes, made to a copy of the student's files.
#pragma once

#include <map>
#include <string>

#include "course/project/SourceIndex.h"

namespace course {

// Each line keeps its number, so whatever is said of the copy is true of the student's own files.
class MendedCopy {
public:
    explicit MendedCopy(const FileTexts& texts);

    // Makes the edit that a log proposes or plainly asks for at its first error. Gives false if
    // there is none.
    bool mend(const std::string& log, const SourceIndex& source);

    FileTexts texts() const;

    // A line for each edit so far, such as `main.cpp:12: ; was added`.
    const Strings& edits() const { return edits_; }

private:
    bool applyFixIt(const std::string& line, const SourceIndex& source);
    bool addSemicolonBefore(const SourceLine& place, const SourceIndex& source);
    bool endTheClassAt(const SourceLine& place, const SourceIndex& source);
    bool letTheArraysChange(const SourceLine& place, const SourceIndex& source);
    std::string& textOf(const SourceLine& place);

    std::map<std::string, Strings> lines_;
    Strings edits_;
};

}  // namespace course
