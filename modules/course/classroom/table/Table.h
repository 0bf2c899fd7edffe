// A CSV file that somebody may have edited in a spreadsheet. A cell that is not set keeps its
// bytes.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace course {

// Row 0 has the headings.
class Table {
public:
    // Takes commas, semicolons or tabs. Throws InputError if a quote is never closed.
    explicit Table(std::string bytes);

    std::size_t rows() const { return cells_.size(); }
    std::size_t columns() const { return cells_[0].size(); }
    std::optional<std::size_t> column(const std::string& heading) const;

    // In UTF-8 and without quotes. Empty for a column that the table or the row lacks.
    std::string text(std::size_t row, std::optional<std::size_t> column) const;

    std::size_t addRow();

    // It goes after everything that any row has.
    void addColumn(const std::string& heading);

    // In quotes, and with an apostrophe first if a spreadsheet would take it for a formula.
    void setText(std::size_t row, std::size_t column, const std::string& text);

    // A word or a number of our own, with the decimal mark that the file's spreadsheet wants.
    void setPlain(std::size_t row, std::size_t column, const std::string& word);

    std::string bytes() const;

private:
    void set(std::size_t row, std::size_t column, const std::string& cell);

    std::vector<std::vector<std::string>> cells_;
    std::string start_;  // Any byte order mark.
    std::string lineEnd_ = "\r\n";
    char separator_ = ',';
    bool hasDecimalCommas_ = false;
};

// What text() gives for a cell after setText().
std::string asCellText(const std::string& text);

// Reads a file of any size. Throws InputError, with its name, if it is not a table.
Table readTable(const std::string& fileName);

}  // namespace course
