// Start here. Square.h says what each function must do, and each TASK comment says what to write.
// Every `return` below is a wrong answer that only lets the file compile. Replace it, and replace
// each TASK comment with one of your own.

#include "Square.h"

Square::Square() {
    // TASK 1: give each of the three private members its first value.
}

void Square::placeItem() {
    // TASK 1: change the square's value.
}

void Square::light() {
    // TASK 1: remember that the square is lit.
    // TASK 3: if it holds an item, also remember that the item is found.
}

void Square::darken() {
    // TASK 1: remember that the square is no longer lit.
}

char Square::value() const {
    // TASK 1: give the value that the square remembers.
    return '?';
}

bool Square::isLit() const {
    // TASK 1: tell whether the square is lit.
    return false;
}

bool Square::isFound() const {
    // TASK 3: tell whether an item was found here.
    return false;
}

char Square::shown() const {
    // TASK 2: give the value while the square is lit, and DARK while it is not.
    // TASK 3: a found item shows even when it is not lit.
    return '?';
}
