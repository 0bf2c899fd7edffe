#include "core/internal/Sheet.h"

#include <algorithm>
#include <climits>

namespace gridgames {
namespace {

bool isRow(const GridLine& line) {
    return line.kind == LineKind::Row;
}

bool isBlank(const GridLine& line) {
    return line.kind == LineKind::Blank;
}

// Along one side of a sheet that is `total` long, all that is written lies from `first` to `last`.
struct Extent {
    int first = INT_MAX;
    int last = -1;
    int total = INT_MAX;

    void include(std::size_t place) {
        first = std::min(first, static_cast<int>(place));
        last = std::max(last, static_cast<int>(place));
    }
};

// Where a grid of this length starts, if it can cover all that is written in only one way, or if
// numbers say which way.
std::optional<int> onlyStart(Extent written, int length, std::optional<int> numberedStart) {
    const int earliest = std::max(0, written.last + 1 - length);
    const int latest = std::min(written.first, written.total - length);
    if (numberedStart >= earliest && numberedStart <= latest) {
        return numberedStart;
    }
    return earliest == latest ? std::optional(earliest) : std::nullopt;
}

void sortLines(const std::vector<GridLine>& lines, int rowCount, Sheet& sheet) {
    const auto plainRows = std::count_if(lines.begin(), lines.end(), [](const GridLine& line) {
        return (isRow(line) || isBlank(line)) && !line.hasRemark;
    });
    bool hasBegun = false;
    for (const GridLine& line : lines) {
        // A row with a remark could be a title too. It is one if the grid is whole without it.
        const bool isTitle = line.kind == LineKind::Words ||
                             (line.hasRemark && plainRows == rowCount && sheet.rows.empty());
        if (!hasBegun && (isTitle || line.kind == LineKind::Header)) {
            (isTitle ? sheet.title : sheet.header) = line;
            sheet.rows.clear();
            sheet.startsAtTop = false;
            hasBegun = !isTitle;
        } else if (line.kind != LineKind::Nothing) {
            sheet.rows.push_back(line);
            hasBegun = hasBegun || isRow(line);
        }
    }
    const auto afterLastRow = std::find_if(sheet.rows.rbegin(), sheet.rows.rend(), isRow).base();
    const auto below = std::find_if_not(afterLastRow, sheet.rows.end(), isBlank);
    if (below != sheet.rows.end()) {
        sheet.remark = *below;
        sheet.rows.erase(below, sheet.rows.end());
    }
}

void dropSpareBlanks(int rowCount, Sheet& sheet) {
    std::vector<GridLine>& rows = sheet.rows;
    const bool needsNone = std::count_if(rows.begin(), rows.end(), isRow) >= rowCount;
    const bool usesCommas =
        std::any_of(rows.begin(), rows.end(), [](const GridLine& line) { return line.hasCommas; });
    const auto isStray = [&](const GridLine& line) {
        return isBlank(line) && (needsNone || (usesCommas && !line.hasCommas));
    };
    rows.erase(std::remove_if(rows.begin(), rows.end(), isStray), rows.end());

    Extent written;
    written.total = static_cast<int>(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!isBlank(rows[row])) {
            written.include(row);
        }
    }
    const std::optional<int> underHeader = sheet.header ? std::optional(0) : std::nullopt;
    if (const std::optional<int> start = onlyStart(written, rowCount, underHeader)) {
        rows.erase(rows.begin() + *start + rowCount, rows.end());
        rows.erase(rows.begin(), rows.begin() + *start);
        sheet.startsAtTop = sheet.startsAtTop && *start == 0;
    }
}

}  // namespace

Sheet sheetOf(const TextFile& file, const GridFormat& format) {
    std::vector<GridLine> lines;
    for (const Line& line : file.lines()) {
        lines.push_back(readGridLine(line, format));
    }
    Sheet sheet;
    sortLines(lines, format.size.rows, sheet);
    if (static_cast<int>(sheet.rows.size()) > format.size.rows) {
        dropSpareBlanks(format.size.rows, sheet);
    }
    return sheet;
}

std::optional<int> leftMarginOf(const Sheet& sheet, int columns) {
    Extent written;
    std::optional<int> numberedStart;
    if (sheet.header) {
        numberedStart = static_cast<int>(sheet.header->cells.size());
    }
    std::optional<std::size_t> width;
    for (const GridLine& row : sheet.rows) {
        if (row.cells.find_first_not_of(BLANK_CELL) != std::string::npos) {
            written.include(row.cells.find_first_not_of(BLANK_CELL));
            written.include(row.cells.find_last_not_of(BLANK_CELL));
            // A margin is in every row. One longer row has a stray divider, which may be anywhere.
            if (!row.hasRemark && row.line.text.find('#') == std::string::npos) {
                if (width.value_or(row.cells.size()) != row.cells.size()) {
                    return std::nullopt;
                }
                width = row.cells.size();
            }
        }
        if (static_cast<int>(row.cells.size()) >= columns) {
            written.total = std::min(written.total, static_cast<int>(row.cells.size()));
        }
        numberedStart = row.rowNumber ? 0 : numberedStart;
    }
    return onlyStart(written, columns, numberedStart);
}

}  // namespace gridgames
