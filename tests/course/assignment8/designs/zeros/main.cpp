// zeros: both numbers on one line, Enter to start, a Referee, start at 7,0 (may hold an X).
// Border of 0 on a 17x17 display, cells 3 wide; status reworded on a find; solution at the end.
#include <cstdlib>
#include <ctime>
#include "Referee.h"

int main() {
    std::srand(std::time(nullptr));
    Referee referee;
    if (referee.askSettings())
        referee.runGame();
}
