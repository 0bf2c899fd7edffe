// A student's final mark, from the checker's and from what the teacher has entered beside it.
#pragma once

#include <optional>
#include <string>

#include "classroom/GradedClass.h"

namespace course {

enum class RowStatus {
    Final,
    Waits,     // For points that only a person can give.
    NeedsOk,   // It has a mark, which the teacher must look at.
    Refused,   // What they have entered is no number in range.
    InDoubt,   // What they have entered may be for another student.
    SetAside,  // So that another row of that student's can count.
};

struct FinalMark {
    RowStatus status = RowStatus::Waits;
    std::string whyItWaits;
    std::optional<double> points = std::nullopt;

    std::string text() const { return points ? pointsText(*points) : ""; }
};

FinalMark finalMarkOf(const WorkRecord& record, const RowRecord& row, GradedClass& graded);

}  // namespace course
