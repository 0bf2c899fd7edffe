#pragma once
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include "Square.h"

// The grid. Positions are shown to the player counting from 1.
struct Board {
    // Plants each X on a different square, never the first one.
    explicit Board(int items) : total(items) {
        while (items > 0) {
            int n = 1 + std::rand() % (N * N - 1);
            if (grid[n / N][n % N].peek() == 'X')
                continue;
            grid[n / N][n % N].plant();
            items--;
        }
        grid[row][col].light();
    }
    int score() const { return found; }

    // Moves the light, wrapping round at the walls.
    void shift(int dr, int dc) {
        grid[row][col].darken();
        row = (row + dr + N) % N;
        col = (col + dc + N) % N;
        if (grid[row][col].light())
            found++;
    }

    void printContents() const {
        for (int n = 0; n < N * N; n++)
            std::cout << grid[n / N][n % N].peek() << (n % N == N - 1 ? '\n' : ' ');
    }

    // The brackets are extra characters, so they cover nothing.
    void show(int turn) const {
        std::cout << "\n  ";
        for (int c = 0; c < N; c++)
            std::cout << std::setw(3) << c + 1;
        for (int r = 0; r < N; r++) {
            std::cout << '\n' << std::setw(2) << r + 1;
            for (int c = 0; c < N; c++) {
                bool here = (r == row && c == col);
                std::cout << (here ? "  [" : "  ") << grid[r][c].look() << (here ? "]" : "");
            }
        }
        std::cout << "\nFlashlight: row " << row + 1 << ", column " << col + 1
                  << "   Items found: " << found << " out of " << total << "   Turn #" << turn
                  << '\n';
    }

private:
    static const int N = 15;
    Square grid[N][N];
    int row = 0, col = 0, found = 0, total;
};
