// Marking one student's work, or a class's on all cores.
#pragma once

#include <functional>

#include "classroom/records/Record.h"

namespace course {

struct Marker {
    const Assignment& assignment;
    Compiler& compiler;
    unsigned series;

    // If a rival earns more, that becomes the work's project.
    Scorecard examine(Work& work) const;

    // Puts the result into the record, whose work it must be for.
    void addResult(Record& record, Scorecard scorecard) const;

    // Asks for each record when a core is free, marks it if it needs that, and hands it back with
    // its number. A quick one may come back before an earlier one.
    void markAll(std::size_t count, const std::function<Record(std::size_t)>& next,
                 const std::function<void(std::size_t, const Record&)>& done) const;
};

}  // namespace course
