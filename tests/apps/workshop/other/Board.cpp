#include "Board.h"

#include <algorithm>
#include <iostream>
#include <random>
#include <string>

namespace {

struct Model {
    std::vector<std::string> lines{SIDE + 2, std::string(2 * SIDE + 3, ' ')};

    void paint(int row, int column, const std::string& text) {
        const int line = row + 1;
        const int place = 2 * column + 2;
        lines[static_cast<std::size_t>(line)].replace(static_cast<std::size_t>(place), text.size(),
                                                      text);
    }
};

template <typename Symbol>
Model walled(const Board& board, Symbol symbolOf) {
    Model model;
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            model.paint(row, column,
                        {board.contains(row, column) ? symbolOf(board.at(row, column)) : WALL});
        }
    }
    return model;
}

void finish(const Model& model) {
    std::cout << std::endl;
    for (const std::string& line : model.lines) {
        std::cout << line << ' ' << std::endl;
    }
}

}  // namespace

Board::Board(int items) : squares_(SIDE * SIDE - 1), hidden_(items) {
    static std::mt19937 engine{std::random_device{}()};
    std::for_each(squares_.begin(), squares_.begin() + items,
                  [](Square& square) { square.placeItem(); });
    std::shuffle(squares_.begin(), squares_.end(), engine);
    squares_.insert(squares_.begin() + light_, Square());
    lit().light();
}

Square& Board::lit() {
    return *(squares_.begin() + light_);
}

bool Board::contains(int row, int column) const {
    return std::min(row, column) > -1 && std::max(row, column) < SIDE;
}

Square Board::at(int row, int column) const {
    const int index = row * SIDE + column;
    return squares_.at(static_cast<std::size_t>(index));
}

void Board::pointFlashlightAt(int row, int column) {
    lit().darken();
    light_ = row * SIDE + column;
    if (lit().value() == ITEM && !lit().isFound()) {
        ++found_;
        --hidden_;
    }
    lit().light();
}

void Board::printContents() const {
    finish(walled(*this, [](Square square) { return square.value(); }));
}

void Board::printLit() const {
    Model model = walled(*this, [](Square square) { return square.shown(); });
    for (const int down : {-1, 0, 1}) {
        model.paint(flashlightRow() + down, flashlightColumn() - 1, down == 0 ? "|   |" : "+---+");
    }
    for (int index = 0; index < SIDE * SIDE; ++index) {
        if (at(index / SIDE, index % SIDE).isFound()) {
            model.paint(index / SIDE, index % SIDE, "X");
        }
    }
    finish(model);
}
