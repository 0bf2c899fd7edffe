#include "flashlight/internal/Suspects.h"

namespace gridgames {

Squares openSquares(const FlashlightKnowledge& knowledge) {
    Squares open;
    for (int row = 0; row < Board::SIDE; ++row) {
        for (int column = 0; column < Board::SIDE; ++column) {
            if (knowledge.mayHoldItem({row, column})) {
                open.push_back({row, column});
            }
        }
    }
    return open;
}

Squares suspects(const Squares& open, const FlashlightKnowledge& knowledge) {
    Squares best;
    int mostClues = 0;
    for (const Position square : open) {
        if (distance(square, knowledge.latest().square) != knowledge.latest().nearest) {
            continue;
        }
        const int clues = knowledge.cluesExplainedBy(square);
        if (clues > mostClues) {
            best.clear();
            mostClues = clues;
        }
        if (clues == mostClues) {
            best.push_back(square);
        }
    }
    return best;
}

}  // namespace gridgames
