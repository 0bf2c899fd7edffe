#include "flashlight/internal/FlashlightView.h"

#include <sstream>

#include "flashlight/internal/FlashlightMarks.h"
#include "flashlight/internal/FlashlightWords.h"

namespace gridgames {

// A cell is the character that Board.cpp prints, and a role by which the live screen colours it.
Cell Board::answerCell(Position square) const {
    Cell cell = {square, answerAt(square)};
    if (!contains(square)) {
        cell.role = Role::Obstacle;
    } else if (at(square).value() == Square::ITEM) {
        cell.role = Role::Goal;
    }
    return cell;
}

Cell Board::litCell(Position square) const {
    Cell cell = {square, shownAt(square)};
    if (borderCovers(square)) {
        cell.role = Role::Light;
    } else if (!contains(square)) {
        cell.role = Role::Obstacle;
    } else if (at(square).isFound()) {
        cell.role = Role::Goal;
    }
    cell.gap = gapAfter(square);
    cell.gapRole = cell.gap == ' ' ? Role::Plain : Role::Light;
    return cell;
}

View viewOf(const Referee& referee, Settings settings, std::optional<int> par) {
    const Board& board = referee.board();
    const bool isOver = referee.state() != GameState::Playing;
    View view;
    view.mode = par ? Mode::Puzzle : Mode::Classic;
    view.par = par;
    view.intro = introFor(settings, par);
    view.tried = referee.knowledge().tried();
    view.player = board.flashlight();
    view.statusParts = referee.statusParts();
    for (int row = -1; row <= Board::SIDE; ++row) {
        for (int column = -1; column <= Board::SIDE; ++column) {
            view.cells.push_back(isOver ? board.answerCell({row, column})
                                        : board.litCell({row, column}));
        }
    }
    if (par) {
        markClues(referee.knowledge(), view);
    }
    if (isOver) {
        markEnding(board, view);
    } else if (par) {
        markNotes(referee.knowledge(), board.itemCount() - board.foundCount(), view);
    }

    std::ostringstream grid;
    board.printLit(grid);
    view.grid = grid.str();
    std::ostringstream status;
    referee.printStatus(status);
    view.status = status.str();
    if (isOver) {
        std::ostringstream answer;
        board.printContents(answer);
        view.answer = answer.str();
        view.ending = endingFor(referee, par);
    }
    return view;
}

}  // namespace gridgames
