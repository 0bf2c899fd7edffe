// CSCE 1030, Homework 3: Escape the Lava
//
// Name:         Student Name    (EDIT)
// Section:      Section         (EDIT)
// Date:         Date            (EDIT)
// Outside help: This file began as the starter of Grid Games, which gave main().
//
// Description:  (EDIT: what the program does, in your own words.)

#include <cstdlib>
#include <ctime>
#include <iostream>

using namespace std;

const int WIDTH = 5;  // Columns in a grid. An array parameter must know its width.

void printBanner();
void printGrid(const char grid[][WIDTH], int rows);
void initializeGrids(char hidden[][WIDTH], char visible[][WIDTH], int rows);
bool processGuess(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& guessesLeft,
                  int& lavaLevel);
void raiseLava(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& lavaLevel);

int main() {
    const int ROW = 10;         // Rows in each grid.
    const int COLUMN = 5;       // Columns in each grid.
    char hidden[ROW][COLUMN];   // Where everything really is.
    char visible[ROW][COLUMN];  // What the player has discovered.
    int guessesLeft = 10;       // The game is lost when this runs out.
    int lavaLevel = 0;          // Rows flooded so far, counted from the bottom.
    bool escaped = false;       // Whether an exit has been found.

    srand(static_cast<unsigned>(time(0)));  // Another seed each second, and so another dungeon.
    printBanner();
    initializeGrids(hidden, visible, ROW);
    printGrid(visible, ROW);

    while (!escaped && guessesLeft > 0) {
        cout << guessesLeft << " Guesses left.\n";
        escaped = processGuess(hidden, visible, ROW, guessesLeft, lavaLevel);
        printGrid(visible, ROW);
    }

    cout << (escaped ? "You found the Exit! GOOD JOB! YOU WON!\n"
                     : "You ran out of guesses. You LOST!\n");
    printGrid(hidden, ROW);
    return 0;
}

void printBanner() {
    // STEP 1: Print the department, the course number, your name, your EUID and your email.
}

void printGrid(const char grid[][WIDTH], int rows) {
    // STEP 2: Print a line with the column numbers, and then each row after its own number.
    // `const` promises that this function only looks at the grid.
}

void initializeGrids(char hidden[][WIDTH], char visible[][WIDTH], int rows) {
    // STEP 2: A new array holds rubbish. Set every tile of both grids to 'X'.

    // STEP 3: Put exactly ten 'R' and five 'E' on random tiles of the hidden grid.
    // rand() % n is a number from 0 to n - 1. Think about a tile that is drawn twice.
}

bool processGuess(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& guessesLeft,
                  int& lavaLevel) {
    int x = 0;  // The row.
    int y = 0;  // The column.
    cout << "Please enter an x and y coordinate:";
    cin >> x >> y;

    // STEP 4: Replace the two lines below. Deal first with a guess outside the grid, and then with
    // an exit, a rock, lava and an empty tile: say what it was, take what it costs, and call
    // raiseLava() where the rules say. Return true only for an exit.
    // The & lets you change main's own guessesLeft, and not a copy of it.
    --guessesLeft;
    return false;
}

void raiseLava(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& lavaLevel) {
    // STEP 5: Turn the lowest dry row of both grids into 'L', and count it in lavaLevel.
}
