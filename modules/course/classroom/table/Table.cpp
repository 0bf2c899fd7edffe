#include "course/classroom/table/Table.h"

#include <algorithm>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Phrases.h"

namespace course {
namespace {

using namespace gridgames;

bool hasADecimalPoint(const std::vector<std::string>& row) {
    return std::any_of(row.begin(), row.end(), [](const std::string& cell) {
        return std::count(cell.begin(), cell.end(), '.') == 1 &&
               cell.find_first_not_of("0123456789.") == std::string::npos;
    });
}

}  // namespace

Table::Table(std::string bytes) : cells_{{""}} {
    if (startsWith(bytes, BYTE_ORDER_MARK)) {
        start_ = BYTE_ORDER_MARK;
        bytes.erase(0, 3);
    }
    // Whichever comes first stands after the first heading.
    const std::size_t first = bytes.find_first_of(",;\t");
    separator_ = first == std::string::npos ? ',' : bytes[first];
    bool isQuoted = false;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const char byte = bytes[index];
        std::string& cell = cells_.back().back();
        if (!isQuoted && (byte == '\n' || byte == '\r')) {
            lineEnd_ = bytes.compare(index, 2, "\r\n") == 0 ? "\r\n" : std::string{byte};
            index += lineEnd_.size() - 1;
            if (index + 1 < bytes.size()) {
                cells_.push_back({""});
            }
        } else if (!isQuoted && byte == separator_) {
            cells_.back().emplace_back();
        } else {
            if (byte == '"' && (cell.empty() || cell[0] == '"')) {
                isQuoted = !isQuoted;
            }
            cell += byte;
        }
    }
    if (isQuoted) {
        throw InputError("a quote in row " + std::to_string(rows()) + " is never closed");
    }
    // A spreadsheet writes semicolons where its numbers have commas, but a person may choose them
    // too.
    hasDecimalCommas_ =
        separator_ == ';' && std::none_of(cells_.begin(), cells_.end(), hasADecimalPoint);
}

std::optional<std::size_t> Table::column(const std::string& heading) const {
    for (std::size_t index = 0; index < columns(); ++index) {
        if (text(0, index) == heading) {
            return index;
        }
    }
    return std::nullopt;
}

std::string Table::text(std::size_t row, std::optional<std::size_t> column) const {
    const std::string cell = column && *column < cells_[row].size() ? cells_[row][*column] : "";
    const bool isQuoted = cell.size() > 1 && cell[0] == '"';
    return trim(
        printable(isQuoted ? replaced(cell.substr(1, cell.size() - 2), "\"\"", "\"") : cell));
}

std::size_t Table::addRow() {
    cells_.emplace_back(columns());
    return rows() - 1;
}

void Table::addColumn(const std::string& heading) {
    std::size_t column = 0;
    for (const std::vector<std::string>& row : cells_) {
        column = std::max(column, row.size());
    }
    for (std::vector<std::string>& row : cells_) {
        row.resize(column + 1);
    }
    if (endsWith(heading, ".")) {
        setText(0, column, heading);
    } else {
        set(0, column, heading);
    }
}

void Table::set(std::size_t row, std::size_t column, const std::string& cell) {
    cells_[row].resize(std::max(cells_[row].size(), column + 1));
    cells_[row][column] = cell;
}

void Table::setText(std::size_t row, std::size_t column, const std::string& text) {
    set(row, column, text.empty() ? "" : '"' + replaced(asCellText(text), "\"", "\"\"") + '"');
}

void Table::setPlain(std::size_t row, std::size_t column, const std::string& word) {
    set(row, column, hasDecimalCommas_ ? replaced(word, ".", ",") : word);
}

std::string Table::bytes() const {
    std::string all = start_;
    for (const std::vector<std::string>& row : cells_) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            all += row[index];
            all += index + 1 < row.size() ? std::string{separator_} : lineEnd_;
        }
    }
    return all;
}

std::string asCellText(const std::string& text) {
    const std::string safe = printable(text);
    return (trim(safe).find_first_of("=+-@") == 0 ? "'" : "") + safe;
}

Table readTable(const std::string& fileName) {
    if (fileKind(fileName) != FileKind::Ordinary) {
        throw InputError(fileName + ": there is no such file");
    }
    std::string bytes = bytesIfAny(fileName, 50'000'000);
    // Blackboard's export for Excel is UTF-16.
    if (encodingOf(bytes) != Encoding::Utf8) {
        const TextFile file(fileName, bytes);
        bytes = BYTE_ORDER_MARK;
        for (const gridgames::Line& line : file.lines()) {
            bytes += line.text + "\r\n";
        }
    }
    try {
        return Table(bytes);
    } catch (const InputError& error) {
        throw InputError(fileName + " was left alone, since " + error.what());
    }
}

}  // namespace course
