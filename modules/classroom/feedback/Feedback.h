// All that is written beside the table: pages, reports, sources and the zip for Canvas.
#pragma once

#include <string>

#include "classroom/table/TableUpdate.h"

namespace course {

// Gives what the teacher should know of it.
std::string writeFeedback(MarkBook& book, const Standings& standings, const MarkingSettings& terms,
                          const std::string& title);

}  // namespace course
