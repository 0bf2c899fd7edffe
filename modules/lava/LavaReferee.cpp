#include "lava/LavaReferee.h"

#include <stdexcept>

namespace gridgames {
namespace {

Position findPuzzleExit(const LavaBoard& board) {
    int exits = 0;
    Position exit;
    for (int row = 0; row < LavaBoard::ROWS; ++row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            if (board.hiddenAt({row, column}) == LavaBoard::EXIT) {
                ++exits;
                exit = {row, column};
            }
        }
    }
    // With a second exit, the clues would be true of one and misleading about the other.
    if (exits != 1 || exit.row >= LavaBoard::PUZZLE_EXIT_ROWS) {
        throw std::invalid_argument("a puzzle needs a LavaBoard with one exit, in rows 0 to 5");
    }
    return exit;
}

}  // namespace

LavaReferee::LavaReferee(const LavaBoard& board, Mode mode)
    : board_(board),
      mode_(mode),
      guessesLeft_(mode == Mode::Puzzle ? PUZZLE_GUESSES : CLASSIC_GUESSES) {
    if (mode == Mode::Puzzle) {
        puzzleExit_ = findPuzzleExit(board);
    }
    knowledge_ = {mode, guessesLeft_, board.dryRows(), {}};
    knowledge_.guesses.reserve(CLASSIC_GUESSES);  // Growing step by step slows a simulation.
}

// First find out what is there, and only then act on it. Each half is then short enough to check.
LavaOutcome LavaReferee::play(Position tile) {
    if (state_ != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    LavaGuess guess{tile, outcomeAt(tile), LavaClue::None};
    if (mode_ == Mode::Puzzle && guess.isDryMiss()) {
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
    --guessesLeft_;
    if (guess.outcome == LavaOutcome::Lava && guessesLeft_ > 0) {
        --guessesLeft_;  // The extra guess, unless that was the last.
    }
    if (guess.outcome == LavaOutcome::Rock) {
        board_.reveal(guess.tile);
    }
    if (guess.outcome == LavaOutcome::Empty || guess.outcome == LavaOutcome::Lava) {
        board_.raiseLava();
    }
    // A classic game goes on with its exits flooded: to stop would tell the player where they were.
    const bool exitFlooded = mode_ == Mode::Puzzle && puzzleExit_.row >= board_.dryRows();
    if (guessesLeft_ == 0 || exitFlooded) {
        state_ = GameState::Lost;
    }
    knowledge_.guessesLeft = guessesLeft_;
    knowledge_.dryRows = board_.dryRows();
}

}  // namespace gridgames
