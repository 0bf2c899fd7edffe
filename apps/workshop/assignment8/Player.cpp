// Player.h says what each function must do. Replace each TASK comment, and the `return` under it.

#include "Player.h"

#include <cctype>
#include <iostream>
#include <sstream>

using namespace std;

// This one is written for you, to use in askForMove.
// Gives the keys on a typed line without its spaces: "w W a" gives "wwa", and "left" gives "a".
string keysOn(const string& line) {
    istringstream words(line);  // Reads from a string just as cin reads from the keyboard.
    string keys;
    int wordCount = 0;
    for (string word; words >> word; ++wordCount) {
        keys += word;
    }
    for (char& key : keys) {
        key = static_cast<char>(tolower(static_cast<unsigned char>(key)));
    }
    const string WORDS[] = {"up", "left", "down", "right"};
    const string KEYS[] = {"w", "a", "s", "d"};
    for (int index = 0; index < 4; ++index) {
        if (wordCount == 1 && keys == WORDS[index]) {
            return KEYS[index];
        }
    }
    return keys;
}

Player::Player(Board* board) {
    // TASK 1: keep the pointer.
}

Direction Player::directionFor(char key) const {
    // TASK 1: give the direction that belongs to the key.
    return Direction::None;
}

Direction Player::askForMove() {
    // TASK 1: while no keys are waiting, print the prompt and read a line. getline(cin, line) reads
    // one, and counts as false when the input has ended. Get its keys from keysOn, and keep them
    // only if all are good. Then take the first waiting key off the string, and give its direction.
    return Direction::None;
}

bool Player::move(Direction direction) {
    // TASK 3: work out the square next to the light, and move the light there if the grid has it.
    // Through a pointer, a call is written with an arrow: board_->flashlightRow().
    return false;
}
