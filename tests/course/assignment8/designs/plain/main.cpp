// plain: items then turns, cin >> char, start at 0,0, cells 2 wide, no labels or frame.
// A + - | box covers the neighbours (never a found X); a wall stops you and costs a turn.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include "Player.h"
using namespace std;

// Asks until the answer is between 1 and most.
int askNumber(const char* what, int most) {
    while (true) {
        int n;
        cout << "Enter the number of " << what << " (1-" << most << "): ";
        if (cin >> n && n >= 1 && n <= most)
            return n;
        if (cin.eof())
            exit(0);
        cin.clear();
        cin.ignore(10000, '\n');
    }
}

int main() {
    srand(time(nullptr));
    Board board(askNumber("hidden items", 25));
    int turns = askNumber("turns", 50);
    Player player(&board);
    board.print(0);
    for (int turn = 1; turn <= turns && !board.allFound(); turn++) {
        if (!player.takeTurn())
            return 0;
        board.print(turn);
    }
    cout << (board.allFound() ? "You win!\n" : "Out of turns. You lose.\n");
}
