// What the compiler is shown when it is asked for warnings. With all the files together, and a use
// for each class, it can see a mistake that lies across two files. Nothing here is ever run.

// NOLINTBEGIN(bugprone-suspicious-include)
#include "Board.cpp"
#include "Player.cpp"
#include "Referee.cpp"
#include "Settings.cpp"
#include "Square.cpp"
// NOLINTEND(bugprone-suspicious-include)

__attribute__((flatten)) int useASquareForTheChecks() {
    const Square square;
    return square.value() + square.isLit() + square.isFound();
}

__attribute__((flatten)) bool useTheGameForTheChecks(Board* board, Direction direction) {
    Player player(board);
    Referee referee(board, &player, 1);
    referee.printStatus();
    referee.play(direction);
    return referee.isOver();
}
