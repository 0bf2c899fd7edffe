#include "lava/internal/LavaMarks.h"

#include <algorithm>

#include "lava/internal/LavaPlan.h"

namespace gridgames {

void markGuesses(const LavaKnowledge& knowledge, View& view) {
    int number = 0;
    for (const LavaGuess& guess : knowledge.guesses) {
        ++number;
        for (Cell& cell : view.cells) {
            if (cell.square == guess.tile && LavaBoard::contains(guess.tile)) {
                cell.note = cell.character + std::to_string(number);
                cell.gapRole = cell.role == Role::Plain ? Role::Marked : Role::Plain;
            }
        }
    }
    view.squareWidth = 3;
    view.legend.push_back({"1-6", Style::Bold, "guessed"});
}

void markNotes(const LavaKnowledge& knowledge, View& view) {
    view.stillFit = possibleExits(knowledge);
    for (Cell& cell : view.cells) {
        if (!LavaBoard::contains(cell.square) || cell.role != Role::Plain || !cell.note.empty()) {
            continue;
        }
        if (cell.square.row >= LavaBoard::PUZZLE_EXIT_ROWS) {
            cell.role = Role::Faded;
            cell.note = ":";
        } else if (std::count(view.stillFit.begin(), view.stillFit.end(), cell.square) == 0) {
            view.ruledOut.push_back(cell.square);
        }
    }
    view.legend.push_back({":", Style::Dim, "clues only"});
}

void markMissedExit(const LavaBoard& start, View& view) {
    for (Cell& cell : view.cells) {
        if (LavaBoard::contains(cell.square) && start.hiddenAt(cell.square) == LavaBoard::EXIT) {
            cell.role = Role::Goal;
            cell.note = {LavaBoard::EXIT, '!'};
        }
    }
    view.legend.push_back({{LavaBoard::EXIT, '!'}, Style::Green, "missed exit"});
}

}  // namespace gridgames
