// From submissions to results, each of which is shown and stored in the records at once.
#pragma once

#include <vector>

#include "classroom/marking/ProgramMarker.h"
#include "classroom/table/TableUpdate.h"
#include "core/internal/system/Console.h"

namespace course {

// The table may be null. If it had other terms, all its students are marked again too. Gives the
// overall verdict on what was given.
Verdict markAndRecord(const Plan& plan, const std::vector<Submission>& submissions,
                      ProgramMarker& marker, MarkBook* table, const gridgames::Console& console);

}  // namespace course
