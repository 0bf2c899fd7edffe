#include <iostream>

#include "flashlight/Square.h"

using namespace gridgames;

int main() {
    Square square;
    square.placeItem();
    std::cout << square.shown() << '\n';  // Prints: @

    // Once the light has found the item, it stays in view.
    square.light();
    square.darken();
    std::cout << square.shown() << '\n';  // Prints: X
}
