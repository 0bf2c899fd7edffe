#include "lava/internal/LavaView.h"

#include <sstream>

#include "lava/internal/LavaMarks.h"
#include "lava/internal/LavaWords.h"

namespace gridgames {
namespace {

Role roleOf(char tile) {
    switch (tile) {
        case LavaBoard::EXIT:
            return Role::Goal;
        case LavaBoard::ROCK:
            return Role::Obstacle;
        case LavaBoard::LAVA:
            return Role::Danger;
        default:
            return Role::Plain;
    }
}

char lastDigitOf(int number) {
    return static_cast<char>('0' + number % 10);
}

std::vector<Cell> cellsOf(const LavaBoard& board, bool showsAnswer) {
    std::vector<Cell> cells = {{{-1, -1}, ' '}};  // The corner, above the rows' numbers.
    for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
        cells.push_back({{-1, column}, lastDigitOf(column)});
    }
    for (int row = 0; row < LavaBoard::ROWS; ++row) {
        cells.push_back({{row, -1}, lastDigitOf(row)});
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            const Position tile{row, column};
            const char symbol = showsAnswer ? board.hiddenAt(tile) : board.visibleAt(tile);
            cells.push_back({tile, symbol, roleOf(symbol)});
        }
    }
    return cells;
}

}  // namespace

View viewOf(const LavaReferee& referee, const LavaBoard& start) {
    const Mode mode = referee.knowledge().mode;
    const bool isOver = referee.state() != GameState::Playing;
    View view;
    view.mode = mode;
    view.cells = cellsOf(referee.board(), isOver);
    if (mode == Mode::Puzzle) {
        view.intro = LAVA_PUZZLE_INTRO;
        view.notes = listGuesses(referee.knowledge());
    }
    for (const LavaGuess& guess : referee.knowledge().guesses) {
        if (guess.isDryMiss()) {
            view.tried.push_back(guess.tile);
        }
    }
    if (mode == Mode::Puzzle) {
        markGuesses(referee.knowledge(), view);
    }
    if (mode == Mode::Puzzle && !isOver) {
        markNotes(referee.knowledge(), view);
    }
    if (mode == Mode::Puzzle && referee.state() == GameState::Lost) {
        markMissedExit(start, view);
    }
    // After a win, the assignment's sample shows the hidden grid alone.
    if (referee.state() != GameState::Won) {
        std::ostringstream grid;
        referee.board().printVisible(grid);
        view.grid = grid.str();
    }
    if (isOver) {
        view.ending = endingFor(referee);
        view.answer = hiddenGridOf(referee.board());
    } else {
        view.statusParts = {describeGuessesLeft(referee.guessesLeft())};
        view.status = view.statusParts[0] + '\n';
    }
    return view;
}

std::string hiddenGridOf(const LavaBoard& board) {
    std::ostringstream out;
    board.printHidden(out);
    return out.str();
}

}  // namespace gridgames
