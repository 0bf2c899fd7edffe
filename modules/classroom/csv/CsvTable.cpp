#include "classroom/csv/CsvTable.h"

#include <algorithm>

#include "core/Errors.h"
#include "core/internal/Unicode.h"

namespace course {
namespace {

using namespace gridgames;

bool hasADecimalPoint(const std::vector<std::string>& row) {
    return std::any_of(row.begin(), row.end(), [](const std::string& cell) {
        return std::count(cell.begin(), cell.end(), '.') == 1 &&
               cell.find_first_not_of("0123456789.") == std::string::npos;
    });
}

std::string lettersOf(const std::string& heading) {
    std::string letters;
    for (const char byte : lowerCase(heading)) {
        if (isDigit(byte) || (byte >= 'a' && byte <= 'z')) {
            letters += byte;
        }
    }
    return letters;
}

bool isLikeAFormula(const std::string& text) {
    return trim(text).find_first_of("=+-@") == 0;
}

// With no empty line, no control character, and no space at either end of a line.
std::string tidied(const std::string& cell) {
    std::string text;
    for (const std::string& line : split(cell, "\r\n")) {
        text += (text.empty() ? "" : "\n") +
                trim(printable(replaced(replaced(line, "\t", " "), "\xC2\xA0", " ")));
    }
    return text;
}

}  // namespace

CsvTable::CsvTable(const std::string& bytes, const Strings& landmarks)
    : codePage_(codePageOf(bytes)) {
    if (startsWith(bytes, "PK\3\4") || startsWith(bytes, "\xD0\xCF\x11\xE0")) {
        throw InputError("it is a spreadsheet's own kind of file. Save it as CSV");
    }
    std::string text = converted(bytes, codePage_, CodePage::Utf8);
    while (startsWith(text, BYTE_ORDER_MARK)) {
        start_ = BYTE_ORDER_MARK;
        text.erase(0, start_.size());
    }
    findTheHeadings(text, landmarks);
    for (const std::string& heading : cells_[0]) {
        headings_.push_back(lettersOf(heading));
    }
    // A spreadsheet writes semicolons where its numbers have commas, but a person may choose them
    // too.
    hasDecimalCommas_ =
        separator_ == ';' && std::none_of(cells_.begin(), cells_.end(), hasADecimalPoint);
}

void CsvTable::findTheHeadings(const std::string& text, const Strings& landmarks) {
    const auto hasALandmark = [&landmarks](const Strings& row) {
        return row.size() > 1 &&
               std::find_first_of(row.begin(), row.end(), landmarks.begin(), landmarks.end(),
                                  [](const std::string& cell, const std::string& landmark) {
                                      return lettersOf(cell) == lettersOf(landmark);
                                  }) != row.end();
    };
    for (const char separator : {',', ';', '\t'}) {
        separator_ = separator;
        const bool isWhole = readCells(text);
        const auto headings = std::find_if(cells_.begin(), cells_.end(), hasALandmark);
        if (headings == cells_.end()) {
            continue;
        }
        if (!isWhole) {
            throw InputError("a quote in row " + std::to_string(rows()) + " is never closed");
        }
        above_.assign(cells_.begin(), headings);
        cells_.erase(cells_.begin(), headings);
        return;
    }
    throw InputError("it is not a table with the heading " + landmarks.front() +
                     (landmarks.size() > 1 ? " or " + landmarks.back() : "") +
                     " between commas, semicolons or tabs");
}

// Gives whether every quote is closed.
bool CsvTable::readCells(const std::string& text) {
    cells_ = {{""}};
    bool isQuoted = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char byte = text[index];
        std::string& cell = cells_.back().back();
        if (!isQuoted && (byte == '\n' || byte == '\r')) {
            lineEnd_ = text.compare(index, 2, "\r\n") == 0 ? "\r\n" : std::string{byte};
            index += lineEnd_.size() - 1;
            cells_.back().shrink_to_fit();
            if (index + 1 < text.size()) {
                cells_.push_back({""});
            }
        } else if (!isQuoted && byte == separator_) {
            cells_.back().emplace_back();
        } else {
            cell += byte;
            if (byte == '"' && cell[cell.find_first_not_of(' ')] == '"') {
                isQuoted = !isQuoted;
            }
        }
    }
    return !isQuoted;
}

std::optional<std::size_t> CsvTable::column(const std::string& heading) const {
    const std::string letters = lettersOf(heading);
    const auto found = std::find(headings_.begin(), headings_.end(), letters);
    if (found == headings_.end() || letters.empty()) {
        return std::nullopt;
    }
    if (std::find(found + 1, headings_.end(), letters) != headings_.end()) {
        throw InputError("two columns have the heading " + heading + ". Give one of them another");
    }
    return static_cast<std::size_t>(found - headings_.begin());
}

std::string CsvTable::text(std::size_t row, std::optional<std::size_t> column) const {
    std::string cell = column && *column < cells_[row].size() ? trim(cells_[row][*column]) : "";
    if (cell.size() > 1 && cell[0] == '"' && cell.back() == '"') {
        cell = replaced(cell.substr(1, cell.size() - 2), "\"\"", "\"");
    }
    if (cell[0] == '\'' && isLikeAFormula(cell.substr(1))) {
        cell.erase(0, 1);
    }
    return tidied(cell);
}

std::size_t CsvTable::addRow() {
    cells_.emplace_back(columns());
    return rows() - 1;
}

std::size_t CsvTable::addColumn(const std::string& heading) {
    std::size_t column = 0;
    for (const std::vector<std::string>& row : cells_) {
        column = std::max(column, row.size());
    }
    for (std::vector<std::string>& row : cells_) {
        row.resize(column + 1);
    }
    headings_.resize(column + 1);
    rename(column, heading);
    return column;
}

void CsvTable::rename(std::size_t column, const std::string& heading) {
    headings_[column] = lettersOf(heading);
    set(0, column, heading);
}

void CsvTable::set(std::size_t row, std::size_t column, const std::string& text) {
    std::string cell = text;
    const auto isPlain = [](char byte) { return byte == ' ' || !lettersOf({byte}).empty(); };
    if (isNumeric(text)) {
        cell = hasDecimalCommas_ ? replaced(text, ".", ",") : replaced(text, ",", ".");
    } else if (!std::all_of(text.begin(), text.end(), isPlain)) {
        cell = isLikeAFormula(text) ? "\"'" : "\"";
        for (const std::string& line : linesOf(text)) {
            cell += replaced(printable(line), "\"", "\"\"") + '\n';
        }
        cell.back() = '"';
    }
    cells_[row].resize(std::max(cells_[row].size(), column + 1));
    cells_[row][column] = cell;
}

CsvTable CsvTable::part(const std::vector<std::size_t>& rows,
                        const std::vector<std::size_t>& columns) const {
    CsvTable smaller = *this;
    smaller.above_.clear();
    smaller.cells_.clear();
    for (const std::size_t row : joined<std::size_t>({{0}, rows})) {
        Strings& cells = smaller.cells_.emplace_back();
        for (const std::size_t column : columns) {
            cells.push_back(column < cells_[row].size() ? cells_[row][column] : "");
        }
    }
    return smaller;
}

void CsvTable::switchToUtf8() {
    codePage_ = CodePage::Utf8;
    start_ = BYTE_ORDER_MARK;
}

std::string CsvTable::bytes() const {
    std::string all = start_;
    for (const std::vector<Strings>* const part : {&above_, &cells_}) {
        for (const Strings& row : *part) {
            for (std::size_t index = 0; index < row.size(); ++index) {
                all += row[index];
                all += index + 1 < row.size() ? std::string{separator_} : lineEnd_;
            }
        }
    }
    return converted(all, CodePage::Utf8, codePage_);
}

bool isNumeric(const std::string& text) {
    const std::string number =
        replaced(text.substr(text.find_first_of("+-") == 0 ? 1 : 0), ",", ".");
    return number.find_first_not_of("0123456789.") == std::string::npos &&
           number.find('.') == number.rfind('.') && !number.empty() && number != ".";
}

std::string plainValue(const std::string& text) {
    if (!isNumeric(text)) {
        return lowerCase(text);
    }
    std::string number = replaced(text, ",", ".");
    if (!has(number, ".")) {
        number += '.';
    }
    number.erase(number.find_last_not_of('0') + 1);
    return (text[0] == '-' ? "-" : "") + number.substr(number.find_first_not_of("+-0"));
}

std::string withoutDecimals(const std::string& text) {
    return isNumeric(text) && endsWith(plainValue(text), ".")
               ? text.substr(0, text.find_first_of(".,"))
               : text;
}

// It may round a long ID to 1.2E+11, and writes ? for a letter that its encoding lacks.
bool isSavedAs(const std::string& text, const std::string& cell) {
    if (text == cell) {
        return true;
    }
    if (isNumeric(text)) {
        return plainValue(text) == plainValue(cell) || has(cell, "E+");
    }
    const std::u32string before = decodeUtf8(tidied(text));
    const std::u32string after = decodeUtf8(cell);
    return std::equal(
        before.begin(), before.end(), after.begin(), after.end(),
        [](char32_t one, char32_t other) { return one == other || (one > 127 && other == '?'); });
}

}  // namespace course
