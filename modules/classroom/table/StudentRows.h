// Which row of the table is whose, and what we had written in it.
#pragma once

#include <string>
#include <vector>

#include "classroom/table/MarksTable.h"

namespace course {

struct StudentRow {
    std::size_t index = 0;  // In the table.
    Cells cells;            // As the teacher saved them.
    std::string key;
    int shownWork = 1;           // The number of the WorkRecord that it shows.
    bool isFromARun = false;     // And not from the teacher, or from an earlier release.
    std::vector<Cells> written;  // Each version of it, from the run that its Key names to the last.
    std::string doubt;           // If its cells may not all be that student's, what to do.

    // Whether a person has put something in that cell which the records have not had since.
    bool isNew(const std::string& heading) const;
};

// Every student has one, which is added if it is missing. A student who has only a row is given a
// record. Throws InputError for a Key that the records do not have.
std::vector<StudentRow> studentRowsIn(MarksTable& table, GradedClass& graded);

// What a run puts under Key.
std::string keyCellOf(const std::string& key, int run);

}  // namespace course
