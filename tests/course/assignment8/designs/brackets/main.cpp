// brackets: menu, name, then questions, all by getline; labelled grid; header-only structs.
// Inserted [ ] shift the lit row; the light wraps; pauses after a find; offers another game.
#include <ctime>
#include <sstream>
#include "Player.h"
using namespace std;

// Prompts and reads a whole line; quits if input has ended.
string askLine(const string& prompt) {
    string line;
    cout << prompt;
    if (!getline(cin, line))
        exit(0);
    return line;
}

int askNumber(const string& prompt, int top) {
    while (true) {
        istringstream words(askLine(prompt));
        int n;
        if (words >> n && n >= 1 && n <= top)
            return n;
        cout << "Please type a number from 1 to " << top << ".\n";
    }
}

// Plays one full game.
void play(const string& name) {
    int items = askNumber("How many items should I hide (1-25)? ", 25);
    int turns = askNumber("How many turns would you like (1-50)? ", 50);
    Board board(items);
    Player player(&board);
    board.show(0);
    for (int turn = 1; turn <= turns && board.score() < items; turn++) {
        int before = board.score();
        while (!player.steer(askLine("Direction (w/a/s/d): ")))
            cout << "Not a direction.\n";
        board.show(turn);
        if (board.score() > before)
            askLine("You found one! Press Enter to continue");
    }
    cout << '\n' << name << (board.score() == items ? ", you win!\n" : ", you ran out of turns.\n");
}

int main() {
    srand(time(nullptr));
    int choice;
    while ((choice = askNumber("1. Play\n2. Rules\n3. Quit\nChoice: ", 3)) == 2)
        cout << "Steer the light with w, a, s and d. Uncover every X before your turns run out.\n";
    if (choice == 3)
        return 0;
    string name = askLine("What is your name? ");
    do {
        play(name);
    } while (askLine("Play again (y/n)? ") == "y");
}
