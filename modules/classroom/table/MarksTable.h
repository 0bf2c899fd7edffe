// The file of the table of marks, as the teacher last saved it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/GradedClass.h"
#include "classroom/csv/CsvTable.h"
#include "classroom/table/Columns.h"

namespace course {

// It has every column of ours, in UTF-8, whatever the file has.
class MarksTable {
public:
    // Throws InputError if the file is not one of ours, or lacks a column that we cannot do
    // without. If there is no file, it has no rows.
    explicit MarksTable(GradedClass& graded);

    const std::string& bytesAsRead() const { return bytes_; }
    bool hadKeys() const { return hadKeys_; }

    // Of the columns that the teacher fills in, any of their own too.
    const Strings& teachersHeadings() const { return teachersHeadings_; }

    std::size_t rows() const { return csv_.rows(); }
    std::size_t addRow() { return csv_.addRow(); }
    std::string nameOfRow(std::size_t row) const;
    Cells cellsIn(std::size_t row) const;

    // The column is added if there is none.
    void set(std::size_t row, const std::string& heading, const std::string& text);

    // Gives false, and writes nothing, if the teacher has saved the file since it was read.
    bool save() const;

private:
    std::string fileName_;
    std::string bytes_;
    CsvTable csv_;
    bool hadKeys_;
    std::map<std::string, std::size_t> columns_;
    Strings teachersHeadings_;
};

// As far as they are known. Nothing if there is neither a table nor its records.
std::optional<MarkingSettings> settingsOfTable(const std::string& fileName,
                                               const std::vector<Assignment>& known);

// Whether a table, if there is one, has a student whose name is that of the folder.
bool hasARowFor(const std::string& folder, const std::string& fileName);

// The names and the IDs of those to whom the checker has given one.
std::set<std::string> studentsWithAMark(const std::string& fileName);

// Whether we wrote the file beside some table, which may lie in the download.
bool isBesideATable(const File& file);

}  // namespace course
