#include "flashlight/internal/FlashlightMarks.h"

namespace gridgames {
namespace {

// The cells are in reading order, with a wall all round.
Cell& cellAt(Position square, View& view) {
    const int index = (square.row + 1) * (Board::SIDE + 2) + square.column + 1;
    return view.cells.at(static_cast<std::size_t>(index));
}

bool fitsEveryClue(Position square, const FlashlightKnowledge& knowledge) {
    for (const Sighting& clue : knowledge.clues()) {
        if (!clue.isStale && distance(square, clue.square) != clue.nearest) {
            return false;
        }
    }
    return true;
}

}  // namespace

void markClues(const FlashlightKnowledge& knowledge, View& view) {
    view.squareWidth = 3;  // Or 12 beside 11 would read as one number.
    for (const Sighting& clue : knowledge.clues()) {
        // A found item keeps its X. With a number beside it, it would run into the next square.
        if (Cell& cell = cellAt(clue.square, view); cell.role != Role::Goal) {
            cell.role = clue.isStale ? Role::Faded : Role::Marked;
            cell.note = std::to_string(*clue.nearest);
        }
    }
    view.legend = {{"4", Style::Bold, "steps to the nearest X"},
                   {"4", Style::Dim, "old: that X is found"}};
}

void markNotes(const FlashlightKnowledge& knowledge, int itemsLeft, View& view) {
    const Sighting& latest = knowledge.latest();
    for (int row = 0; row < Board::SIDE; ++row) {
        for (int column = 0; column < Board::SIDE; ++column) {
            const Position square{row, column};
            // Two clues may be about two items. With one item left, all are about that one.
            if (!knowledge.mayHoldItem(square) ||
                (itemsLeft == 1 && !fitsEveryClue(square, knowledge))) {
                view.ruledOut.push_back(square);
            } else if (distance(square, latest.square) == latest.nearest) {
                view.stillFit.push_back(square);
            }
        }
    }
}

void markEnding(const Board& board, View& view) {
    for (const Position square : view.tried) {
        Cell& cell = cellAt(square, view);
        if (cell.role == Role::Plain) {
            cell.role = Role::Marked;
            cell.note = ".";
        }
    }
    if (view.legend.empty()) {  // A puzzle's path is its numbers.
        view.legend.push_back({".", Style::Bold, "your path"});
    }
    for (Cell& cell : view.cells) {
        if (cell.role == Role::Goal && !board.at(cell.square).isFound()) {
            cell.role = Role::Danger;
            cell.note = {cell.character, '!'};
        }
    }
    if (board.foundCount() < board.itemCount()) {
        view.legend.push_back({{Square::ITEM, '!'}, Style::Red, "item that you missed"});
    }
}

}  // namespace gridgames
