// conio: Windows style (_getch, cls, pause), turns asked first, centre start, cells 1 wide.
// Stars on the 8 neighbours; a wall costs nothing; the board is drawn twice a move.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include "player.h"
using namespace std;

// Repeats the question until the reply is in range.
int prompt(const char* question, int high) {
    int reply;
    cout << question;
    while (!(cin >> reply) || reply < 1 || reply > high) {
        if (cin.eof())
            exit(0);
        cin.clear();
        cin.ignore(10000, '\n');
        cout << "Invalid. " << question;
    }
    return reply;
}

int main() {
    srand(time(nullptr));
    int limit = prompt("How many turns (1-50)? ", 50), turn = 0;
    Board board(prompt("How many hidden items (1-25)? ", 25));
    Player player(&board);
    while (turn < limit && !board.cleared()) {
        board.draw(turn, limit);
        cout << "Press w, a, s or d" << endl;
        if (player.move())
            turn++;
        board.draw(turn, limit);
    }
    cout << (board.cleared() ? "Congratulations, you won!" : "Game over, no turns left.") << endl;
    system("pause");
}
