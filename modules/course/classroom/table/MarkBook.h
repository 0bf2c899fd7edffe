// All that --csv writes: the table of marks, and beside it each student's feedback and source.
#pragma once

#include <set>
#include <string>

#include "course/classroom/Work.h"
#include "course/classroom/table/Table.h"

namespace course {

// The headings that the grade book is filled from.
constexpr const char* STUDENT_COLUMN = "Student";
constexpr const char* CANVAS_ID_COLUMN = "Canvas ID";
constexpr const char* OTHER_ID_COLUMN = "Other ID";
constexpr const char* MARK_COLUMN = "Mark";
constexpr const char* WHY_COLUMN = "Why it waits";
constexpr const char* OWN_MARK_COLUMN = "Teacher's mark";  // We never write in it.

// Whether a file is in one of the two folders beside a table, which may lie in the download.
bool isOfAMarkBook(const File& file);

// Whether a table, if there is one, has a student whose name is that of the folder.
bool hasARowFor(const std::string& folder, const std::string& tableName);

// Which of them a table has the marks of, or null.
const Assignment* assignmentMarkedIn(const Table& table, const std::vector<Assignment>& known);

class MarkBook {
public:
    // Reads the table if there is one, and writes it at once, so that no work is done in vain.
    // Throws InputError, and leaves the file alone, if it is not a table of this assignment's
    // marks.
    MarkBook(std::string fileName, const Assignment& assignment,
             const std::vector<Assignment>& known);

    // Adds the student's row or renews it, and saves the table. `examination` is null if there was
    // nothing to mark. If only one student is marked, `path` leads to their file, by which
    // a row from a whole class is found again.
    void record(const Work& work, const Examination* examination, const std::string& path);

private:
    std::size_t rowFor(const Work& work, const std::string& path);
    void fill(std::size_t row, const Examination* examination);
    void writeFiles(const Work& work, const Examination* examination,
                    const std::string& student) const;
    void save() const;
    std::size_t at(const std::string& heading) const { return *table_.column(heading); }

    std::string fileName_;
    std::string stem_;
    const Assignment& assignment_;
    Table table_;
    std::set<std::size_t> renewed_;
};

}  // namespace course
