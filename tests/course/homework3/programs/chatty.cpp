// A right answer that asks for a name, has two prompts and a boxed grid, and pauses at the end.
// It prints the grid at the top of its loop, lets its count go to -1, and asks for no column after
// a bad row.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

void info() {
    cout << "*** UNT CSE, CSCE 1030 ***" << endl;
    cout << "Sample Student, ss0001, ss0001@example.org" << endl << endl;
}

void setup(char secret[10][5], char shown[10][5], int rows) {
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < 5; j++) {
            secret[i][j] = 'X';
            shown[i][j] = 'X';
        }
    for (int n = 0; n < 10; n++) {
        int i = rand() % 10, j = rand() % 5;
        if (secret[i][j] == 'X')
            secret[i][j] = 'R';
        else
            n--;
    }
    int exits = 0;
    while (exits < 5) {
        int spot = rand() % 50;
        if (secret[spot / 5][spot % 5] != 'X')
            continue;
        secret[spot / 5][spot % 5] = 'E';
        exits++;
    }
}

void draw(const char map[10][5], int rows) {
    cout << "      0   1   2   3   4" << endl;
    cout << "    +---+---+---+---+---+" << endl;
    for (int i = 0; i < rows; i++) {
        cout << " " << i << "  |";
        for (int j = 0; j < 5; j++)
            cout << " " << map[i][j] << " |";
        if (i == 2)
            cout << "    R = rock";
        if (i == 3)
            cout << "    L = lava";
        cout << endl << "    +---+---+---+---+---+" << endl;
    }
}

void flood(char secret[10][5], char shown[10][5], int& top) {
    top--;
    for (int j = 0; j < 5; j++) {
        secret[top][j] = 'L';
        shown[top][j] = 'L';
    }
}

bool turn(char secret[10][5], char shown[10][5], int rows, int& tries, int& top) {
    int r = 0, c = 0;
    cout << "Row? ";
    cin >> r;
    tries--;
    if (r >= rows || r < 0) {
        cout << "There is no row " << r << ", so that try is gone." << endl;
        return false;
    }
    cout << "Column? ";
    cin >> c;
    if (c >= 5 || c < 0) {
        cout << "There is no column " << c << ", so that try is gone." << endl;
        return false;
    }
    switch (secret[r][c]) {
        case 'E':
            shown[r][c] = 'E';
            return true;
        case 'R':
            cout << "Clunk. Just a boulder." << endl;
            shown[r][c] = 'R';
            break;
        case 'L':
            cout << "Too hot! That takes another try." << endl;
            tries--;
            flood(secret, shown, top);
            break;
        default:
            cout << "Nothing here." << endl;
            flood(secret, shown, top);
    }
    return false;
}

int main() {
    const int ROW = 10, COLUMN = 5;
    char secret[ROW][COLUMN], shown[ROW][COLUMN];
    int tries = 10, top = ROW;
    bool out = false;
    string name;
    srand(static_cast<unsigned>(time(NULL)));
    info();
    cout << "What is your name? ";
    cin >> name;
    setup(secret, shown, ROW);
    while (tries > 0 && !out) {
        draw(shown, ROW);
        cout << name << ", you have " << tries << " tries." << endl;
        out = turn(secret, shown, ROW, tries, top);
    }
    draw(shown, ROW);
    cout << (out ? "You got out!" : "You did not get out.") << endl;
    cout << "Press Enter to see the dungeon...";
    cin.ignore(1000, '\n');
    cin.get();
    draw(secret, ROW);
    return 0;
}
