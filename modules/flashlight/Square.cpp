#include "flashlight/Square.h"

namespace gridgames {

void Square::placeItem() {
    value_ = ITEM;
}

// Finding is a side effect of lighting, so no caller can do the one and forget the other.
void Square::light() {
    lit_ = true;
    if (value_ == ITEM) {
        found_ = true;
    }
}

// found_ is left alone. That is all it takes for a found item to stay in view.
void Square::darken() {
    lit_ = false;
}

// This one line keeps the secret. Until the game is over, the grid is drawn from it and not
// value().
char Square::shown() const {
    return isLit() || isFound() ? value_ : DARK;
}

}  // namespace gridgames
