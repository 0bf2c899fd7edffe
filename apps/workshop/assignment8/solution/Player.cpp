#include "Player.h"  // This file is part of the finished answer of Grid Games.

#include <cctype>
#include <iostream>
#include <sstream>

using namespace std;

// Gives the keys on a typed line without its spaces: "w W a" gives "wwa", and "left" gives "a".
static string keysOn(const string& line) {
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

Player::Player(Board* board) : board_(board) {}

Direction Player::directionFor(char key) const {
    switch (tolower(static_cast<unsigned char>(key))) {  // tolower must not get a negative char.
        case 'w':
            return Direction::Up;
        case 'a':
            return Direction::Left;
        case 's':
            return Direction::Down;
        case 'd':
            return Direction::Right;
        default:
            return Direction::None;
    }
}

Direction Player::askForMove() {
    while (waitingKeys_.empty()) {
        cout << "Move (w up, a left, s down, d right): ";
        string line;
        if (!getline(cin, line)) {
            return Direction::None;  // Asking again would go on for ever.
        }
        waitingKeys_ = keysOn(line);
        for (const char key : waitingKeys_) {
            if (directionFor(key) == Direction::None) {
                cout << "Sorry, type letters from w a s d, or one of up, left, down and right.\n";
                waitingKeys_.clear();  // So that a slip of the finger costs no turn.
                break;
            }
        }
    }
    const char key = waitingKeys_[0];
    waitingKeys_.erase(0, 1);
    return directionFor(key);
}

bool Player::move(Direction direction) {
    // Work out the new square and check it first. Only then is it safe to use in the grid.
    int row = board_->flashlightRow();  // -> calls a function of the object that is pointed at.
    int column = board_->flashlightColumn();
    if (direction == Direction::Up) {
        --row;
    } else if (direction == Direction::Down) {
        ++row;
    } else if (direction == Direction::Left) {
        --column;
    } else if (direction == Direction::Right) {
        ++column;
    }
    if (!board_->contains(row, column)) {
        return false;
    }
    board_->pointFlashlightAt(row, column);
    return true;
}
