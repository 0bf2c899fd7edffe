// What every stage of a run with --csv works on.
#pragma once

#include <string>

#include "classroom/Notices.h"
#include "classroom/OutputPaths.h"
#include "classroom/records/RecordFolder.h"

namespace course {

struct GradedClass {
    GradedClass(const std::string& fileName, const Assignment& toMark)
        : table(fileName),
          stem(output::stemOf(fileName)),
          assignment(toMark),
          records(fileName),
          notices(records.path() + "unshown"),
          outOf(totalOf(toMark.rubric)) {}

    std::string table;  // Its file.
    std::string stem;
    const Assignment& assignment;
    RecordFolder records;
    Notices notices;
    double outOf;  // If an earlier release has not said what its rubric was, that of its rows.
};

}  // namespace course
