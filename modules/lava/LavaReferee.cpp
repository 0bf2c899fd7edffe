#include "lava/LavaReferee.h"

#include <stdexcept>

namespace gridgames {
namespace {

Position findPuzzleExit(const LavaBoard& board) {
    for (int row = 0; row < LavaBoard::PUZZLE_EXIT_ROWS; ++row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            if (board.hiddenAt({row, column}) == LavaBoard::EXIT) {
                return {row, column};
            }
        }
    }
    throw std::invalid_argument("a puzzle needs a LavaBoard that was made for a puzzle");
}

}  // namespace

LavaReferee::LavaReferee(const LavaBoard& board, Mode mode) : board_(board) {
    knowledge_.mode = mode;
    knowledge_.guessesLeft = mode == Mode::Puzzle ? PUZZLE_GUESSES : CLASSIC_GUESSES;
    knowledge_.dryRows = board.dryRows();
    knowledge_.guesses.reserve(CLASSIC_GUESSES);  // Growing step by step slows a simulation.
    if (mode == Mode::Puzzle) {
        puzzleExit_ = findPuzzleExit(board);
    }
}

LavaOutcome LavaReferee::play(Position tile) {
    if (state_ != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    LavaGuess guess{tile, outcomeAt(tile), LavaClue::None};
    if (knowledge_.mode == Mode::Puzzle && guess.isDryMiss()) {
        guess.clue = knowledge_.clueFor(tile, puzzleExit_);
    }
    knowledge_.guesses.push_back(guess);
    if (guess.outcome == LavaOutcome::Exit) {
        state_ = GameState::Won;
    } else {
        applyMiss(guess);
    }
    return guess.outcome;
}

LavaOutcome LavaReferee::outcomeAt(Position tile) const {
    if (!LavaBoard::contains(tile)) {
        return LavaOutcome::Outside;
    }
    switch (board_.hiddenAt(tile)) {
        case LavaBoard::ROCK:
            return LavaOutcome::Rock;
        case LavaBoard::LAVA:
            return LavaOutcome::Lava;
        case LavaBoard::EXIT:
            return LavaOutcome::Exit;
        default:
            return LavaOutcome::Empty;
    }
}

void LavaReferee::applyMiss(const LavaGuess& guess) {
    --knowledge_.guessesLeft;
    if (guess.outcome == LavaOutcome::Lava && knowledge_.guessesLeft > 0) {
        --knowledge_.guessesLeft;
    }
    if (guess.outcome == LavaOutcome::Rock) {
        board_.reveal(guess.tile);
    }
    if (guess.outcome == LavaOutcome::Empty || guess.outcome == LavaOutcome::Lava) {
        board_.raiseLava();
        knowledge_.dryRows = board_.dryRows();
    }
    // A classic game goes on with its exits flooded: to stop would tell the player where they were.
    const bool exitFlooded = knowledge_.mode == Mode::Puzzle && puzzleExit_.row >= board_.dryRows();
    if (knowledge_.guessesLeft == 0 || exitFlooded) {
        state_ = GameState::Lost;
    }
}

}  // namespace gridgames
