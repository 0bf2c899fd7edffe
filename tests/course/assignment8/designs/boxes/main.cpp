// boxes: printf/scanf, ruled cells 4 wide with the lit cell's sides in #, ANSI colours.
// Bottom-right start; visited squares stay blank; lower-case x; random_device; vector grid.
#include <cstdio>
#include <cstdlib>
#include "Player.h"

// Keeps asking until it gets a number from 1 to top.
int readSetting(const char* label, int top) {
    while (true) {
        int n = 0;
        printf("%s [1-%d]: ", label, top);
        if (scanf("%d", &n) == EOF)
            exit(0);
        if (n >= 1 && n <= top)
            return n;
        if (scanf("%*[^\n]") == EOF)
            exit(0);  // drop the rest of the bad line
        printf("\033[31mOut of range.\033[0m\n");
    }
}

int main() {
    Board board(readSetting("Items to hide", 25));
    int limit = readSetting("Turns allowed", 50);
    Player player(&board);
    board.render(0, limit);
    for (int turn = 1; turn <= limit && !board.complete(); turn++) {
        if (!player.chooseMove())
            return 0;
        board.render(turn, limit);
    }
    puts(board.complete() ? "\033[32mYOU WIN!\033[0m" : "\033[31mYOU LOSE!\033[0m");
}
