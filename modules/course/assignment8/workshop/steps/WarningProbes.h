// What the compiler is shown after the student's files, when it is asked for warnings. With a use
// for each class, it can see a member that no constructor sets. Nothing here is ever run.
#include "Referee.h"

__attribute__((flatten, used)) static int useASquareForTheChecks() {
    const Square square;
    return square.value() + static_cast<int>(square.isLit()) + static_cast<int>(square.isFound());
}

__attribute__((flatten, used)) static bool useTheGameForTheChecks(Board* board,
                                                                  Direction direction) {
    Player player(board);
    Referee referee(board, &player, 1);
    referee.printStatus();
    referee.play(direction);
    return referee.isOver();
}
