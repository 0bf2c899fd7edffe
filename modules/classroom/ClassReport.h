// The report on a whole class, on a teacher's screen.
#pragma once

#include <map>
#include <string>

#include "classroom/records/RecordFormat.h"

namespace course {

// One line, with the mark and the first check that failed, and any note.
std::string lineFor(const WorkRecord& record);

// Counts as it goes, and so keeps nothing about any one student.
class ClassTally {
public:
    // One with no results counts as a program that could not be checked.
    void add(const Scorecard& scorecard);

    // As Scorecard::overall(), for everybody.
    Verdict overall() const;

    // How many passed, and the most common faults.
    std::string summary() const;

private:
    int count(Verdict verdict) const;

    std::map<Verdict, int> programs_;
    std::map<std::string, int> failures_;
};

}  // namespace course
