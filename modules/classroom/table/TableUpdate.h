// Taking in what the teacher has entered in the table, and making our own cells afresh.
#pragma once

#include <string>
#include <vector>

#include "classroom/table/FinalMark.h"
#include "classroom/table/MarksTable.h"

namespace course {

// One student's row, once it is up to date.
struct StudentMark {
    std::string key;
    std::size_t row = 0;
    std::string nameOfRow;
    Student student;             // As the row has them.
    bool isRenamed = false;      // By the teacher, who thereby vouches for who it is.
    bool keepsItsCells = false;  // And its Key, since they may not all be that student's.
    FinalMark finalMark;
};

// Brings the table and the rows of `run` up to date, apart from the keys. It saves neither, but
// copies the table's file if anything in it would be lost.
std::vector<StudentMark> updateTable(MarksTable& table, RunRecord& run, GradedClass& graded);

}  // namespace course
