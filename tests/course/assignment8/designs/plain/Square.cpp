#include "Square.h"

void Square::hideItem() {
    value = 'X';
}

// Lighting an X finds it for good.
void Square::setLit(bool on) {
    lit = on;
    if (lit && value == 'X')
        found = true;
}

char Square::face() const {
    return lit || found ? value : '@';
}
