#include "Referee.h"
#include <sstream>
#include <string>
#include "Player.h"
using namespace std;

// Both numbers come on one line; asks again unless both are in range.
bool Referee::askSettings() {
    while (true) {
        string line;
        cout << "Enter the number of items (1-25) and turns (1-50), separated by a space: ";
        if (!getline(cin, line))
            return false;
        istringstream in(line);
        if (in >> items >> turns && items >= 1 && items <= 25 && turns >= 1 && turns <= 50)
            return true;
    }
}

void Referee::runGame() const {
    cout << "Find every X. Move with w (up), a (left), s (down), d (right).\n"
         << "When you are ready, press Enter to start.";
    cin.ignore(10000, '\n');
    Board board(items);
    Player player(&board);
    board.printView(0);
    for (int turn = 1; turn <= turns && !board.solved(); turn++) {
        if (!player.move())
            return;
        board.printView(turn);
    }
    cout << (board.solved() ? "You found them all!" : "No more turns.") << "\nThe solution:\n";
    board.printContents();
}
