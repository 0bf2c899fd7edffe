// The sizes and letters of Homework 3: as it was assigned, or as a teacher's rubric has them.
#pragma once

#include "course/judge/Variant.h"

namespace course::homework3 {

Variant usualVariant();

// Throws InvalidVariant for values that do not go together.
void requirePlayable(const Variant& variant);

// The one that is being marked.
extern Variant variantInUse;

// In the order of usualVariant(). The checks ask too often to look each one up by its name.
enum LavaSetting {
    Rows,
    Columns,
    Rocks,
    Exits,
    GuessLimit,
    EmptyLetter,
    RockLetter,
    ExitLetter,
    LavaLetter
};

inline int setting(LavaSetting which) {
    return variantInUse[which].value;
}

inline std::string withSettings(const std::string& text) {
    return filledIn(text, variantInUse);
}

}  // namespace course::homework3
