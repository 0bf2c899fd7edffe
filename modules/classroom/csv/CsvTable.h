// A CSV file that somebody may have edited in a spreadsheet. A cell that is not set keeps its
// bytes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/csv/CodePage.h"
#include "course/system/Strings.h"

namespace course {

// Row 0 has the headings. Anything above them, such as a title, is kept and not counted.
class CsvTable {
public:
    // The headings are in the first row that has one of `landmarks`, between commas, semicolons or
    // tabs. Throws InputError if there is none, or if a quote is never closed.
    CsvTable(const std::string& bytes, const Strings& landmarks);

    std::size_t rows() const { return cells_.size(); }
    std::size_t columns() const { return cells_[0].size(); }

    // As a spreadsheet numbers it.
    std::size_t numberOf(std::size_t row) const { return above_.size() + row + 1; }

    // Case, spaces and punctuation do not matter. Throws InputError if two columns fit.
    std::optional<std::size_t> column(const std::string& heading) const;

    // In UTF-8 and without quotes. Empty for a column that the table or the row lacks.
    std::string text(std::size_t row, std::optional<std::size_t> column) const;
    std::string text(std::size_t row, const std::string& heading) const {
        return text(row, column(heading));
    }

    std::size_t addRow();

    // It goes after everything that any row has. Gives its number.
    std::size_t addColumn(const std::string& heading);

    void rename(std::size_t column, const std::string& heading);

    // A number gets the decimal mark that the file's spreadsheet wants. Text gets an apostrophe
    // first if a spreadsheet would take it for a formula.
    void set(std::size_t row, std::size_t column, const std::string& text);

    // The headings and these rows, with only these columns.
    CsvTable part(const std::vector<std::size_t>& rows,
                  const std::vector<std::size_t>& columns) const;

    // With its byte order mark, by which a spreadsheet knows it.
    void switchToUtf8();

    // In the encoding that it came in.
    std::string bytes() const;

private:
    void findTheHeadings(const std::string& text, const Strings& landmarks);
    bool readCells(const std::string& text);

    CodePage codePage_;
    std::string start_;  // Any byte order mark.
    std::vector<Strings> above_;
    std::vector<Strings> cells_;
    Strings headings_;  // Only their letters and digits.
    std::string lineEnd_ = "\r\n";
    char separator_ = ',';
    bool hasDecimalCommas_ = false;
};

// Digits, with any sign and any decimal point or comma.
bool isNumeric(const std::string& text);

// The same for all the ways in which a spreadsheet may save one value: 7, +7, 007, 7.00 and 7,0.
std::string plainValue(const std::string& text);

// 11 for an ID that has become 11.00.
std::string withoutDecimals(const std::string& text);

// Whether a spreadsheet may have turned the text into that cell, with no help from a person.
bool isSavedAs(const std::string& text, const std::string& cell);

}  // namespace course
