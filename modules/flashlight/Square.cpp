#include "flashlight/Square.h"

namespace gridgames {

void Square::placeItem() {
    value_ = ITEM;
}

void Square::light() {
    lit_ = true;
    found_ = value_ == ITEM;
}

void Square::darken() {
    lit_ = false;
}

char Square::shown() const {
    return isLit() || isFound() ? value_ : DARK;
}

}  // namespace gridgames
