#include "Square.h"

void Square::light() {
    lit_ = true;
    content_ = content_ == Content::Empty ? Content::Empty : Content::Found;
}

char Square::shown() const {
    if (isFound()) {
        return ITEM;
    }
    return lit_ ? NOTHING : DARK;
}
