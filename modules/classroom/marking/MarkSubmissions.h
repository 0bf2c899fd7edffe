// From submissions to results, each of which is shown and stored in the records at once.
#pragma once

#include <vector>

#include "classroom/GradedClass.h"
#include "classroom/marking/ProgramMarker.h"
#include "core/internal/system/Console.h"

namespace course {

// `graded` is null if there is no table. If that had other settings, all its students are marked
// again too. Gives the overall verdict on what was given.
Verdict markAndRecord(const Plan& plan, const std::vector<Submission>& submissions,
                      ProgramMarker& marker, GradedClass* graded,
                      const gridgames::Console& console);

}  // namespace course
