#include "square.h"

// Lights the square; true only the first time an X is uncovered.
bool Square::shine() {
    bool fresh = !lit && value == 'X';
    lit = true;
    return fresh;
}

// An X stays lit after the flashlight has gone.
void Square::leave() {
    lit = (value == 'X');
}
