#include "Board.h"
#include <algorithm>
#include <cstdio>
#include <random>

#define YELLOW(text) "\033[33m" text "\033[0m"
#define GREEN(text) "\033[1;32m" text "\033[0m"

// Scatters the items over distinct squares other than the start.
Board::Board(int items) : grid(SIDE, std::vector<Square>(SIDE)), total(items) {
    std::random_device seed;
    std::mt19937 engine(seed());
    std::uniform_int_distribution<int> pick(0, SIDE - 1);
    grid[row][col].light();
    while (items > 0) {
        Square& s = grid[pick(engine)][pick(engine)];
        if (s.isLit() || s.getValue() == 'x')
            continue;
        s.stash();
        items--;
    }
}

// Moves the light, keeping it inside the walls.
void Board::step(int dy, int dx) {
    row = std::max(0, std::min(SIDE - 1, row + dy));
    col = std::max(0, std::min(SIDE - 1, col + dx));
    if (!grid[row][col].isLit() && grid[row][col].getValue() == 'x')
        found++;
    grid[row][col].light();
}

void Board::printContents() const {
    for (const auto& line : grid) {
        for (const Square& s : line)
            printf("%c ", s.getValue());
        printf("\n");
    }
}

// Draws the line above row r, with # where it touches the lit cell.
void Board::rule(int r) const {
    for (int c = 0; c < SIDE; c++)
        printf("+%s", c == col && (r == row || r == row + 1) ? YELLOW("###") : "---");
    printf("+\n");
}

// Draws the player's view and the status line.
void Board::render(int turn, int limit) const {
    printf("\n");
    for (int r = 0; r < SIDE; r++) {
        rule(r);
        for (int c = 0; c <= SIDE; c++) {
            printf("%s", r == row && (c == col || c == col + 1) ? YELLOW("#") : "|");
            if (c == SIDE)
                printf("\n");
            else if (!grid[r][c].isLit())
                printf(" @ ");
            else
                printf(" %s ", grid[r][c].getValue() == 'x' ? GREEN("x") : " ");
        }
    }
    rule(SIDE);
    printf("Light at [%d,%d]  Found %d/%d  Turn %d/%d\n", row, col, found, total, turn, limit);
}
