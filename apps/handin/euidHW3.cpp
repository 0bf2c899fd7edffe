// CSCE 1030, Homework 3: Escape the Lava
//
// Name:         Student Name    (EDIT)
// Section:      Section         (EDIT)
// Date:         Date            (EDIT)
// Outside help: This is the finished answer that comes with Grid Games.
//
// Description:  A dungeon of 10 rows and 5 columns has 10 rocks and 5 exits hidden in it. The
//               player has ten guesses to find an exit, while lava floods the rows from the bottom.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <limits>
#include <string>

using namespace std;

// The details in the opening box.
const char* const NAME = "Student Name";      // EDIT
const char* const EUID = "EUID";              // EDIT
const char* const EMAIL = "euid@my.unt.edu";  // EDIT

const int WIDTH = 5;        // Columns in a grid. An array parameter must know its width.
const int ROCK_COUNT = 10;  // Rocks to hide.
const int EXIT_COUNT = 5;   // Exits to hide.

const char EMPTY = 'X';  // An empty tile, or one that the player has not seen.
const char ROCK = 'R';   // A rock.
const char EXIT = 'E';   // An exit.
const char LAVA = 'L';   // A flooded tile.

void printBanner();
void initializeGrids(char hidden[][WIDTH], char visible[][WIDTH], int rows);
void printGrid(const char grid[][WIDTH], int rows);
void raiseLava(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& lavaLevel);
bool processGuess(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& guessesLeft,
                  int& lavaLevel);

int main() {
    const int ROW = 10;         // Rows in each grid.
    const int COLUMN = 5;       // Columns in each grid.
    char hidden[ROW][COLUMN];   // Where everything really is.
    char visible[ROW][COLUMN];  // What the player has discovered.
    int guessesLeft = 10;       // The game is lost when this reaches 0.
    int lavaLevel = 0;          // Rows flooded so far, counted from the bottom.
    bool escaped = false;       // Whether an exit has been found.

    // Set up. Seeding with the time gives a new dungeon on each run.
    srand(static_cast<unsigned>(time(0)));
    printBanner();
    initializeGrids(hidden, visible, ROW);
    printGrid(visible, ROW);

    // Take guesses until the player escapes or has none left.
    while (!escaped && guessesLeft > 0) {
        cout << guessesLeft << (guessesLeft == 1 ? " Guess left.\n" : " Guesses left.\n");
        escaped = processGuess(hidden, visible, ROW, guessesLeft, lavaLevel);
        if (cin.fail()) {
            cout << endl;
            cerr << "The input ended before the game did.\n";
            return 1;
        }
        if (!escaped) {
            printGrid(visible, ROW);
        }
    }

    // Give the result, and only now show the hidden grid.
    if (escaped) {
        cout << "You found the Exit! GOOD JOB! YOU WON!\n";
    } else {
        cout << "You ran out of guesses. You LOST!\n";
    }
    printGrid(hidden, ROW);
    return 0;
}

// Prints the department, the course and the student's details, centred in a box.
void printBanner() {
    const int LINE_COUNT = 3;  // Lines inside the box.
    // The text of each line.
    const string lines[LINE_COUNT] = {"Computer Science and Engineering",
                                      "CSCE 1030 - Computer Science I",
                                      string(NAME) + " " + EUID + " " + EMAIL};
    size_t boxWidth = 46;  // The room inside the box.

    // Widen the box for a long name.
    for (const string& line : lines) {
        if (line.size() + 2 > boxWidth) {
            boxWidth = line.size() + 2;
        }
    }

    // Print the box, sharing each line's spare room between its two sides.
    cout << '+' << string(boxWidth, '-') << "+\n";
    for (const string& line : lines) {
        const size_t spare = boxWidth - line.size();  // The spaces in this line's margins.
        cout << '|' << string(spare / 2, ' ') << line << string(spare - spare / 2, ' ') << "|\n";
    }
    cout << '+' << string(boxWidth, '-') << "+\n";
}

// Empties both grids, then hides the rocks and exits on random tiles of the hidden one.
void initializeGrids(char hidden[][WIDTH], char visible[][WIDTH], int rows) {
    // Start with every tile empty.
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < WIDTH; ++column) {
            hidden[row][column] = EMPTY;
            visible[row][column] = EMPTY;
        }
    }

    // A tile that is already taken is drawn again, so that the counts come out exact.
    int placed = 0;  // Rocks and exits hidden so far. The rocks go first.
    while (placed < ROCK_COUNT + EXIT_COUNT) {
        const int row = rand() % rows;      // A random row.
        const int column = rand() % WIDTH;  // A random column.
        if (hidden[row][column] == EMPTY) {
            hidden[row][column] = placed < ROCK_COUNT ? ROCK : EXIT;
            ++placed;
        }
    }
}

// Prints a grid with its column and row numbers.
void printGrid(const char grid[][WIDTH], int rows) {
    // The column numbers.
    cout << "\n ";
    for (int column = 0; column < WIDTH; ++column) {
        cout << ' ' << column;
    }
    cout << '\n';

    // Each row, after its number.
    for (int row = 0; row < rows; ++row) {
        cout << row;
        for (int column = 0; column < WIDTH; ++column) {
            cout << ' ' << grid[row][column];
        }
        cout << '\n';
    }
}

// Floods the lowest dry row of both grids.
// The assignment lists one constant array for this function, and also asks it to change both
// arrays. A constant array cannot be changed, so it takes both grids, and neither is constant.
void raiseLava(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& lavaLevel) {
    if (lavaLevel < rows) {
        ++lavaLevel;
        const int row = rows - lavaLevel;  // The row just above the old lava.
        for (int column = 0; column < WIDTH; ++column) {
            hidden[row][column] = LAVA;
            visible[row][column] = LAVA;
        }
    }
}

// Asks for one guess and plays it. Returns true only if it finds an exit.
// At the end of the input it changes nothing, and leaves cin failed for main to see.
bool processGuess(char hidden[][WIDTH], char visible[][WIDTH], int rows, int& guessesLeft,
                  int& lavaLevel) {
    long long x = 0;  // The row of the guess.
    long long y = 0;  // The column of the guess.

    // Ask until two whole numbers arrive. Anything else is thrown away and costs nothing.
    cout << "Please enter an x and y coordinate:";
    while (!(cin >> x >> y)) {
        if (cin.eof()) {
            return false;
        }
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cout << "Sorry, type two whole numbers, the row then the column, such as 9 4.\n";
        cout << "Please enter an x and y coordinate:";
    }

    // Check the bounds before looking in the array.
    if (x < 0 || x >= rows || y < 0 || y >= WIDTH) {
        cout << "Your position is outside the bounds of the game!\n";
        --guessesLeft;
        return false;
    }

    // Act on what the tile holds.
    if (hidden[x][y] == EXIT) {
        return true;
    }
    if (hidden[x][y] == ROCK) {
        cout << "You found a Rock, ouch! Please try again.\n";
        visible[x][y] = ROCK;
        --guessesLeft;
    } else if (hidden[x][y] == LAVA) {
        cout << "You found the LAVA! You lose an extra guess!\n";
        guessesLeft = guessesLeft >= 2 ? guessesLeft - 2 : 0;
        raiseLava(hidden, visible, rows, lavaLevel);
    } else {
        cout << "You found an empty tile! The Lava rises!\n";
        --guessesLeft;
        raiseLava(hidden, visible, rows, lavaLevel);
    }
    return false;
}
