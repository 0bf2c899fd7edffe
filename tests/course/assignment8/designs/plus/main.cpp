// plus: turns first, oddly worded questions, random start, # frame, status above the grid.
// Plus-shaped border; an X beside the light shows before it is found, then goes dark again.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include "Player.h"
using namespace std;

// Poses the question until the answer lies between 1 and cap.
int inquire(const char* question, int cap) {
    while (true) {
        int answer;
        cout << question << " (1 to " << cap << ") ";
        if (cin >> answer && answer >= 1 && answer <= cap)
            return answer;
        if (cin.eof())
            exit(0);
        cin.clear();
        cin.ignore(10000, '\n');
        cout << "That will not do.\n";
    }
}

int main() {
    srand(time(nullptr));
    int battery = inquire("How long shall your battery last?", 50);
    Board room(inquire("How many secrets lurk in the dark?", 25));
    Player explorer(&room);
    room.display(0);
    for (int turn = 1; turn <= battery && !room.finished(); turn++) {
        if (!explorer.walk())
            return 0;
        room.display(turn);
    }
    cout << (room.finished() ? "Every secret is yours. Victory!\n" : "Your battery has died.\n");
}
