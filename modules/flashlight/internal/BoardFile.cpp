#include "flashlight/internal/BoardFile.h"

#include "core/internal/GridFile.h"
#include "core/internal/Text.h"
#include "flashlight/internal/PastedAnswer.h"

namespace gridgames {
namespace {

// In a board file a space only separates, so an empty square needs a symbol of its own.
constexpr char NO_ITEM = '.';

Grid gridIn(const TextFile& file) {
    const GridFormat format = {{Board::SIDE, Board::SIDE}, {NO_ITEM, Square::DARK}, {Square::ITEM}};
    // Beside rows of the usual kind, a pasted answer is a comment like any other.
    for (const Line& line : file.lines()) {
        const GridLine read = readGridLine(line, format);
        if (read.kind == LineKind::Row && read.unknownSymbol.empty()) {
            return readGrid(file, format);
        }
    }
    const std::optional<std::vector<Line>> answer = answerIn(file, NO_ITEM);
    return answer ? Grid{*answer} : readGrid(file, format);
}

std::vector<Position> readItems(const TextFile& file) {
    std::vector<Position> items;
    int row = 0;
    for (const Line& line : gridIn(file).rows) {
        if (row == Board::CENTRE && line.text[Board::CENTRE] == Square::ITEM) {
            throw file.error(line, "an item is on the centre square, where the flashlight starts");
        }
        int column = 0;
        for (const char symbol : line.text) {
            if (symbol == Square::ITEM) {
                items.push_back({row, column});
            }
            ++column;
        }
        ++row;
    }
    const int count = static_cast<int>(items.size());
    if (count < 1 || count > Board::MAX_ITEMS) {
        throw file.error("the board has " + countOf(count, "item") + " (X), but needs 1 to 25");
    }
    return items;
}

}  // namespace

Board::Board(const TextFile& file) {
    for (const Position item : readItems(file)) {
        placeItem(item);
    }
    pointFlashlightAt({CENTRE, CENTRE});
}

std::string doubtAboutItems(const TextFile& file) {
    return gridIn(file).doubt;
}

TextFile boardFileFor(const Board& board) {
    std::string text;
    for (int row = 0; row < Board::SIDE; ++row) {
        for (int column = 0; column < Board::SIDE; ++column) {
            text += board.at({row, column}).value() == Square::ITEM ? Square::ITEM : NO_ITEM;
            text += column == Board::SIDE - 1 ? '\n' : ' ';
        }
    }
    return {"board", text};
}

}  // namespace gridgames
