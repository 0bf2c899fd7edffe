#include "Settings.h"

#include <iostream>
#include <string>

// Not static, and named as a function of the checks is.
int printed(const char* question, int most) {
    while (std::cout << question && !(std::cin >> std::ws).eof()) {
        int number = 0;
        std::string rest;
        std::cin >> number;
        std::cin.clear();
        std::getline(std::cin, rest);
        if (rest.find_first_not_of(' ') == std::string::npos && number > 0 && number <= most) {
            return number;
        }
        std::cout << "Sorry, try again.\n";
    }
    return 0;
}

bool askSettings(int& items, int& turns) {
    items = printed("How many items should be hidden (1-25)? ", MAX_ITEMS);
    turns = printed("How many turns do you get (1-50)? ", MAX_TURNS);
    return turns != 0;
}
