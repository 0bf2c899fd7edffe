#include "board.h"
#include <cstdlib>
#include <iostream>
using namespace std;

// Buries the items on distinct squares, skipping the lit start.
Board::Board(int items) : total(items) {
    grid[row][col].shine();
    while (items > 0) {
        Square& spot = grid[rand() % 15][rand() % 15];
        if (spot.isLit() || spot.contents() == 'X')
            continue;
        spot.bury();
        items--;
    }
}

// Returns false when a wall blocks the move.
bool Board::slide(int down, int right) {
    if (row + down < 0 || row + down > 14 || col + right < 0 || col + right > 14)
        return false;
    grid[row][col].leave();
    row += down;
    col += right;
    if (grid[row][col].shine())
        found++;
    return true;
}

void Board::printContents() const {
    for (const auto& line : grid) {
        for (const Square& spot : line)
            cout << spot.contents();
        cout << endl;
    }
}

// Lit squares come first, so the stars never cover a found X.
void Board::draw(int turn, int limit) const {
    cout << flush;
    system("cls");
    for (int r = 0; r < 15; r++) {
        for (int c = 0; c < 15; c++) {
            if (grid[r][c].isLit())
                cout << grid[r][c].contents();
            else
                cout << (abs(r - row) < 2 && abs(c - col) < 2 ? '*' : '@');
        }
        cout << '\n';
    }
    cout << "Row " << row << " Col " << col << " | " << found << " of " << total << " found | Turn "
         << turn << " of " << limit << endl;
}
