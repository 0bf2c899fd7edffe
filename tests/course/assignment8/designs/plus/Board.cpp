#include "Board.h"
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

// Picks a random start, then puts each X on some other free tile.
Board::Board(int count) : row(rand() % WIDTH), col(rand() % WIDTH), total(count) {
    grid[row][col].enter();
    while (count > 0) {
        Square& tile = grid[rand() % WIDTH][rand() % WIDTH];
        if (tile.isLit() || tile.hasX())
            continue;
        tile.putX();
        count--;
    }
}

// Points the beam at (r, c) if that is inside the room.
void Board::aim(int r, int c) {
    if (r < 0 || c < 0 || r >= WIDTH || c >= WIDTH)
        return;
    grid[row][col].leave();
    row = r;
    col = c;
    if (grid[r][c].hasX() && !grid[r][c].isLit())
        found++;
    grid[r][c].enter();
}

// The border gives way to any X beside the beam, found or not.
char Board::symbolAt(int r, int c) const {
    if (grid[r][c].isLit())
        return grid[r][c].getValue();
    if (abs(r - row) + abs(c - col) != 1)
        return '@';
    if (grid[r][c].hasX())
        return 'X';
    return r == row ? '|' : '-';
}

void Board::printContents() const {
    for (const auto& line : grid) {
        for (const Square& tile : line)
            cout << tile.getValue() << ' ';
        cout << '\n';
    }
}

// Status first, then the framed room.
void Board::display(int turn) const {
    const string wall(2 * WIDTH + 3, '#');
    cout << "\nTurn " << turn << " -- beam at (" << row << "," << col << ") -- " << found << " of "
         << total << " found\n"
         << wall << '\n';
    for (int r = 0; r < WIDTH; r++) {
        cout << "# ";
        for (int c = 0; c < WIDTH; c++)
            cout << symbolAt(r, c) << ' ';
        cout << "#\n";
    }
    cout << wall << '\n';
}
