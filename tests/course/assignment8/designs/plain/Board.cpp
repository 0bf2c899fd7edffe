#include "Board.h"
#include <cstdlib>
#include <iostream>
using namespace std;

// Hides each X on its own random square, away from the start.
Board::Board(int items) : total(items) {
    while (items > 0) {
        int r = rand() % SIZE, c = rand() % SIZE;
        if (grid[r][c].getValue() == 'X' || (r == row && c == col))
            continue;
        grid[r][c].hideItem();
        items--;
    }
    grid[row][col].setLit(true);
}

// Moves one step, unless a wall is in the way.
void Board::moveLight(int dRow, int dCol) {
    int r = row + dRow, c = col + dCol;
    if (r < 0 || r >= SIZE || c < 0 || c >= SIZE)
        return;
    grid[row][col].setLit(false);
    row = r;
    col = c;
    if (grid[r][c].getValue() == 'X' && !grid[r][c].isFound())
        found++;
    grid[r][c].setLit(true);
}

// Shows every square with nothing hidden.
void Board::printContents() const {
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++)
            cout << grid[r][c].getValue() << ' ';
        cout << '\n';
    }
}

// Shows the player's view. The box never covers a found X.
void Board::print(int turn) const {
    const char box[3][4] = {"+-+", "| |", "+-+"};
    cout << '\n';
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++) {
            char shown = grid[r][c].face();
            if (shown == '@' && abs(r - row) <= 1 && abs(c - col) <= 1)
                shown = box[r - row + 1][c - col + 1];
            cout << shown << ' ';
        }
        cout << '\n';
    }
    cout << "Position: (" << row << ", " << col << ")  Found: " << found << "/" << total
         << "  Turn: " << turn << '\n';
}
