// The function of LavaBoard that deals a puzzle.
#include "lava/LavaBoard.h"

namespace gridgames {

// The exit goes first, because it has fewer rows to choose from. The rocks' numbers step over it.
void LavaBoard::placePuzzle(Random& random) {
    const int exitNumber = random.below(PUZZLE_EXIT_ROWS * COLUMNS);
    const Position exit = tileNumbered(exitNumber);
    hidden_[exit.row][exit.column] = EXIT;
    for (const int number : random.pick(ROCKS, ROWS * COLUMNS - 1)) {
        const Position rock = tileNumbered(number < exitNumber ? number : number + 1);
        hidden_[rock.row][rock.column] = ROCK;
    }
}

}  // namespace gridgames
