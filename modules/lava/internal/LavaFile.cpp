#include "lava/internal/LavaFile.h"

#include "core/internal/GridFile.h"
#include "lava/LavaBoard.h"

namespace gridgames {
namespace {

Grid gridIn(const TextFile& file) {
    return readGrid(file, {{LavaBoard::ROWS, LavaBoard::COLUMNS},
                           {LavaBoard::EMPTY, '.'},
                           {LavaBoard::ROCK, LavaBoard::EXIT},
                           {LavaBoard::LAVA}});
}

// Gives the rows, each with one upper-case symbol a tile.
std::vector<Line> readTiles(const TextFile& file, Mode mode) {
    std::vector<Line> rows = gridIn(file).rows;
    int exits = 0;
    int row = 0;
    for (const Line& line : rows) {
        for (const char symbol : line.text) {
            exits += symbol == LavaBoard::EXIT ? 1 : 0;
        }
        if (mode == Mode::Puzzle && exits > 1) {
            throw file.error(line, "a second exit, but a puzzle has exactly one exit");
        }
        const bool hasExit = line.text.find(LavaBoard::EXIT) != std::string::npos;
        if (mode == Mode::Puzzle && hasExit && row >= LavaBoard::PUZZLE_EXIT_ROWS) {
            throw file.error(line, "the exit of a puzzle must be in rows 0 to 5");
        }
        ++row;
    }
    if (exits == 0) {
        throw file.error("the board has no exit (E). A game shows its exits only in its last grid");
    }
    return rows;
}

}  // namespace

LavaBoard::LavaBoard(Mode mode, const TextFile& file) {
    clear();
    int row = 0;
    for (const Line& line : readTiles(file, mode)) {
        int column = 0;
        for (const char symbol : line.text) {
            hidden_[row][column] = symbol;
            ++column;
        }
        ++row;
    }
}

std::string doubtAboutTiles(const TextFile& file) {
    return gridIn(file).doubt;
}

}  // namespace gridgames
