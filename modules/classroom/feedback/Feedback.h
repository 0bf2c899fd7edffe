// What is made for the students: pages, reports, sources and the zip for Canvas.
#pragma once

#include <string>
#include <vector>

#include "classroom/table/TableUpdate.h"

namespace course {

// All but the zip, by their paths.
FileTexts feedbackFiles(const std::vector<StudentMark>& marks, const RunRecord& run,
                        const GradedClass& graded);

// Gives what the teacher should know of it.
std::string writeZipForCanvas(const std::vector<StudentMark>& marks, const RunRecord& run,
                              const GradedClass& graded);

}  // namespace course
