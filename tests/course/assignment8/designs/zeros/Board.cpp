#include "Board.h"
#include <cstdlib>
#include <iostream>
using namespace std;

// Any square may get an X; one on the start is found at once.
Board::Board(int items) : total(items) {
    while (items > 0) {
        Square& s = grid[rand() % 15][rand() % 15];
        if (s.getValue() != 'X')
            items--;
        s.mark();
    }
    moveBy(0, 0);
}

// Moves as far as the walls allow and lights the square.
void Board::moveBy(int dr, int dc) {
    grid[row][col].setLit(false);
    if (row + dr >= 0 && row + dr < 15)
        row += dr;
    if (col + dc >= 0 && col + dc < 15)
        col += dc;
    justFound = grid[row][col].getValue() == 'X' && !grid[row][col].isLit();
    if (justFound)
        found++;
    grid[row][col].setLit(true);
}

void Board::printContents() const {
    for (const auto& line : grid) {
        for (const Square& s : line)
            cout << ' ' << s.getValue() << ' ';
        cout << '\n';
    }
}

// The 17x17 display has a blank margin, so the border fits at the edges.
void Board::printView(int turn) const {
    cout << '\n';
    for (int r = -1; r <= 15; r++) {
        for (int c = -1; c <= 15; c++) {
            bool inside = r >= 0 && r < 15 && c >= 0 && c < 15;
            char shown = inside ? '@' : ' ';
            if (abs(r - row) <= 1 && abs(c - col) <= 1)
                shown = '0';
            if (inside && grid[r][c].isLit())
                shown = grid[r][c].getValue();
            cout << ' ' << shown << ' ';
        }
        cout << '\n';
    }
    cout << (justFound ? "Got one at (" : "Searching (") << row << ", " << col
         << (justFound ? ")! That makes " : "). Found so far: ") << found << " of " << total
         << (justFound ? " on turn " : ". Turn: ") << turn << '\n';
}
