#include "Square.h"  // This file is part of the finished answer of Grid Games.

// The list after the colon gives each member its first value. Without it they would hold rubbish.
Square::Square() : value_(NOTHING), lit_(false), found_(false) {}

void Square::placeItem() {
    value_ = ITEM;
}

void Square::light() {
    lit_ = true;
    if (value_ == ITEM) {
        found_ = true;  // Nothing ever sets this back, which is why a found item stays in view.
    }
}

void Square::darken() {
    lit_ = false;
}

char Square::value() const {
    return value_;
}

bool Square::isLit() const {
    return lit_;
}

bool Square::isFound() const {
    return found_;
}

char Square::shown() const {
    return lit_ || found_ ? value_ : DARK;  // a ? b : c is b if a is true, and c if not.
}
