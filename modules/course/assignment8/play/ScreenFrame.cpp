#include "course/assignment8/play/ScreenFrame.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "core/internal/Unicode.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

using namespace gridgames;

std::size_t rowCount() {
    return static_cast<std::size_t>(setting(Side));
}

// A line with far more is a rule or a heading. In a small grid, finds may leave few of them.
bool isRow(const std::string& line) {
    const auto dark = std::count(line.begin(), line.end(), symbolFor(Dark));
    const auto items = std::count(line.begin(), line.end(), symbolFor(Item));
    return (dark >= 5 && dark <= setting(Side) + 2) ||
           (dark > 0 && dark < 5 && dark + items >= setting(Side) - 3);
}

char symbolAt(const std::string& line, std::size_t place) {
    const char symbol = place < line.size() ? line[place] : ' ';
    return std::toupper(static_cast<unsigned char>(symbol)) == symbolFor(Item) ? symbolFor(Item)
                                                                               : symbol;
}

bool isCovered(char symbol) {
    return symbol == symbolFor(Dark) || symbol == symbolFor(Item);
}

Layout layoutOf(const std::vector<std::string>& rows) {
    Layout layout;
    for (std::size_t place = 0; place < rows[0].size() + rows.back().size(); ++place) {
        const auto dark = std::count_if(rows.begin(), rows.end(), [place](const std::string& row) {
            return symbolAt(row, place) == symbolFor(Dark);
        });
        if (dark > setting(Side) / 2) {
            layout.push_back(place);
        }
    }
    return layout;
}

// A border that is put in between the squares pushes the rest of its row along. So this tries each
// square as the one where that happens, and keeps the reading that finds the most squares.
std::string squaresIn(const std::string& line, const Layout& layout) {
    constexpr std::size_t WIDEST_BORDER = 4;
    std::string best;
    for (const std::size_t place : layout) {
        best += symbolAt(line, place);
    }
    const auto covered = [](const std::string& text) {
        return std::count_if(text.begin(), text.end(), isCovered);
    };
    for (std::size_t push = 1; push <= WIDEST_BORDER && covered(best) < covered(line); ++push) {
        for (std::size_t lit = 0; lit < rowCount(); ++lit) {
            std::string squares;
            for (std::size_t column = 0; column < rowCount(); ++column) {
                squares += symbolAt(line, layout[column] + (column < lit   ? 0
                                                            : column > lit ? push
                                                                           : push / 2));
            }
            // Of two that find as many, the one that has the light's own square is right.
            const bool isAsGood =
                covered(squares) == covered(best) && squares[lit] == ' ' && !has(best, " ");
            if (covered(squares) > covered(best) || isAsGood) {
                best = squares;
            }
        }
    }
    return best;
}

}  // namespace

std::vector<std::string> rowsIn(const std::string& text) {
    std::vector<std::string> rows;
    for (const std::string& line : split(withoutEscapeCodes(text), "\n")) {
        if (isRow(line)) {
            rows.emplace_back();
            for (const char32_t character : decodeUtf8(line)) {
                rows.back() +=
                    character < 127 && character >= ' ' ? static_cast<char>(character) : '#';
            }
        }
    }
    return rows;
}

std::vector<Position> everySquare() {
    std::vector<Position> squares;
    squares.reserve(rowCount() * rowCount());
    for (int index = 0; index < setting(Side) * setting(Side); ++index) {
        squares.push_back({index / setting(Side), index % setting(Side)});
    }
    return squares;
}

Position centre() {
    return {setting(Side) / 2, setting(Side) / 2};
}

int roomAround(Position square) {
    return std::min({square.row, square.column, setting(Side) - 1 - square.row,
                     setting(Side) - 1 - square.column});
}

Position wrapped(Position square) {
    return {(square.row + setting(Side)) % setting(Side),
            (square.column + setting(Side)) % setting(Side)};
}

int stepsBetween(Position one, Position other) {
    return std::max(std::abs(one.row - other.row), std::abs(one.column - other.column));
}

std::optional<ScreenFrame> ScreenFrame::lastIn(const std::string& text, Layout& layout) {
    const std::vector<std::string> rows = rowsIn(text);
    if (rows.empty() || rows.size() % rowCount() != 0) {
        return std::nullopt;
    }
    ScreenFrame frame;
    frame.lines_.assign(rows.end() - setting(Side), rows.end());
    if (layout.size() != rowCount()) {
        layout = layoutOf(frame.lines_);
    }
    if (layout.size() != rowCount()) {
        return std::nullopt;
    }
    for (const std::string& line : frame.lines_) {
        frame.squares_.push_back(squaresIn(line, layout));
    }
    return frame;
}

char ScreenFrame::at(Position square) const {
    if (!isInside(square, {setting(Side), setting(Side)})) {
        return symbolFor(Dark);
    }
    return squares_[static_cast<std::size_t>(square.row)][static_cast<std::size_t>(square.column)];
}

int ScreenFrame::itemsInRow(int row) const {
    const std::string line = lowerCase(lines_[static_cast<std::size_t>(row)]);
    return static_cast<int>(std::count(line.begin(), line.end(), std::tolower(symbolFor(Item))));
}

int changesBetween(const std::string& text, const std::string& other) {
    const auto gridIn = [](const std::string& all) {
        const Strings lines = linesOf(all);
        Strings grid;  // From the bottom up.
        std::size_t rows = 0;
        for (auto line = lines.rbegin(); line != lines.rend() && rows < rowCount(); ++line) {
            rows += static_cast<std::size_t>(isRow(*line));
            if (rows > 0) {
                grid.push_back(*line);
            }
        }
        return grid;
    };
    const Strings one = gridIn(text);
    Strings two = gridIn(other);
    two.resize(one.size());
    int changes = 0;
    for (std::size_t row = 0; row < one.size(); ++row) {
        for (std::size_t place = 0; place < std::max(one[row].size(), two[row].size()); ++place) {
            changes += static_cast<int>(symbolAt(one[row], place) != symbolAt(two[row], place));
        }
    }
    return changes;
}

bool hasAGrid(const std::string& text) {
    return rowsIn(text).size() > rowCount() / 2;
}

std::optional<PlainGrid> plainGridIn(const std::string& text) {
    const Strings lines = linesOf(withoutEscapeCodes(text));
    for (const char character : {symbolFor(Dark), static_cast<char>(usualVariant()[Dark].value)}) {
        std::multiset<std::ptrdiff_t> counts;
        for (const std::string& line : lines) {
            if (const auto count = std::count(line.begin(), line.end(), character); count >= 5) {
                counts.insert(count);
            }
        }
        const auto side = static_cast<std::ptrdiff_t>(counts.size());
        if (side > 5 && counts.count(side) > counts.size() / 2) {
            return PlainGrid{character, static_cast<int>(side)};
        }
    }
    return std::nullopt;
}

std::vector<std::string> messageLinesIn(const std::string& text) {
    std::vector<std::string> messages;
    for (std::string line : split(lowerCase(withoutEscapeCodes(text)), "\n")) {
        line.erase(std::remove_if(line.begin(), line.end(), isDigit), line.end());
        // A line of the border may have an item in it, but has no other letter.
        const auto isOfAWord = [](char byte) {
            return byte >= 'a' && byte <= 'z' && byte != std::tolower(symbolFor(Item));
        };
        if (!isRow(line) && std::any_of(line.begin(), line.end(), isOfAWord)) {
            messages.push_back(trim(line));
        }
    }
    return messages;
}

}  // namespace course::assignment8
