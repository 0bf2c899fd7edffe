// What one run of check_homework is to do. The assignment, the rubric and the mode are decided
// here, and nowhere else.
#pragma once

#include <string>
#include <vector>

#include "classroom/Arguments.h"
#include "classroom/download/Input.h"
#include "classroom/records/RecordFormat.h"

namespace course {

enum class Mode {
    OneStudent,
    WholeClass,
    MendedCopies,  // The teacher has edited some of the sources beside the table.
    TableOnly      // No work was given, so only the teacher's entries are taken in.
};

struct Plan {
    Arguments arguments;
    Mode mode = Mode::TableOnly;
    Assignment assignment;   // With the rubric's points and settings.
    std::string assumption;  // It says which that is, if the code left a doubt.
    MarkingSettings settings;
    bool isRubricUnknown = false;  // The table is of a release that did not keep its own.
    Input input;                   // For one student or a class.
};

// Throws InputError for a call that cannot be followed. It writes nothing.
Plan planFor(const Arguments& arguments);

// For --show-rubric.
std::string rubricToShow(const Arguments& arguments);

// Mended copies are none, since only the records know whose they are. Throws InputError if a
// download for a table is mostly not this assignment.
std::vector<Submission> submissionsOf(const Plan& plan);

}  // namespace course
