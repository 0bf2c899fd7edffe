// The report on a whole class, for a teacher and for a grade book.
#pragma once

#include <map>
#include <string>

#include "check_homework/checks/Examination.h"

namespace checker {

struct Student {
    std::string name;
    std::string canvasId;  // Empty unless the file came from Canvas.
    std::string file;
};

// Canvas calls a download doejane_1234_56789_HW3.cpp, with _LATE after the name if it was. Any
// other file is its own student.
Student studentOf(const std::string& file);

// One line, with the first check that did not pass.
std::string lineFor(const Student& student, const Examination& examination);

// A table that a spreadsheet opens as UTF-8, and in which no cell is a formula.
std::string csvHeading(const Examination& examination);
std::string csvRow(const Student& student, const Examination& examination);

// Counts as it goes, and so keeps nothing about any one student.
class ClassTally {
public:
    void add(const Examination& examination);

    // As Examination::overall(), for everybody.
    Verdict overall() const;

    // How many passed, and the most common faults.
    std::string summary() const;

private:
    int count(Verdict verdict) const;

    std::map<Verdict, int> programs_;
    std::map<std::string, int> failures_;
};

}  // namespace checker
