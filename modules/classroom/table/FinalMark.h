// Where a student stands: the checker's mark, and what the teacher has entered beside it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/records/RecordFormat.h"

namespace course {

// A cell in which a teacher gives points.
struct TypedPoints {
    std::string text;
    bool isStale = false;  // It was typed for an earlier edition of the record.
};

struct Standing {
    std::string key;
    std::size_t rowNumber = 0;
    Student student;         // As the row has them.
    bool isRenamed = false;  // By the teacher, who thereby vouches for who it is.
    TypedPoints added;
    TypedPoints ownMark;
    std::string remarks;
    std::optional<double> finalMark;
    std::string why;                // There is none.
    bool isRefused = false;         // Since an entry is no number in range.
    bool needsAnotherLook = false;  // Since an entry is stale.
    bool isSetAside = false;        // So that another row of that student's can count.
};

using Standings = std::vector<Standing>;

// Gives it a final mark, or else the reason why not.
void settle(Standing& standing, const WorkRecord& record, double outOf);

}  // namespace course
