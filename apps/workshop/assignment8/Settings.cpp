// Settings.h says what this function must do. Replace everything inside it.

#include "Settings.h"

#include <iostream>
#include <sstream>
#include <string>

using namespace std;

bool askSettings(int& items, int& turns) {
    // TASK 1: ask both questions. They differ only in their words and their limit, so one function
    // of your own could ask either. getline(cin, line) reads a whole line, and counts as false when
    // the input has ended. After `istringstream words(line);` you can use `words >>` like `cin >>`.
    cout << "The game cannot start until askSettings is written. Run the checks first.\n";
    return false;
}
