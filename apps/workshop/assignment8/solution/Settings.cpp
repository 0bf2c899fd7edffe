#include "Settings.h"  // This file is part of the finished answer of Grid Games.

#include <iostream>
#include <sstream>
#include <string>

using namespace std;

// Asks one question until it gets a number from 1 to `maximum`. Gives false if the input ends.
static bool askNumber(const string& question, int maximum, int& answer) {
    // `cin >> answer` would leave a letter unread, and fail on it again and again. Taking a whole
    // line first means that each try starts afresh.
    string line;
    cout << question;
    while (getline(cin, line)) {
        istringstream words(line);
        string rest;  // Anything after the number, such as the ".5" of 2.5.
        if (words >> answer && !(words >> rest) && answer >= 1 && answer <= maximum) {
            return true;
        }
        const bool isEmpty = line.find_first_not_of(" \t\r") == string::npos;
        if (!isEmpty) {
            cout << "Sorry, type a whole number from 1 to " << maximum << ".\n";
        }
        cout << question;
    }
    return false;
}

bool askSettings(int& items, int& turns) {
    // && stops at the first false, so the second question is not asked once the input has ended.
    return askNumber("How many items should be hidden (1-25)? ", MAX_ITEMS, items) &&
           askNumber("How many turns do you get (1-50)? ", MAX_TURNS, turns);
}
