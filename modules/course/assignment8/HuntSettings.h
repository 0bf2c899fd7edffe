// The sizes and symbols of Assignment 8: as it was assigned, or as a teacher's rubric has them.
#pragma once

#include "course/judge/Variant.h"

namespace course::assignment8 {

Variant usualVariant();

// Throws InvalidVariant for values that do not go together.
void requirePlayable(const Variant& variant);

// The one that is being marked.
extern Variant variantInUse;

// In the order of usualVariant(). The checks ask too often to look each one up by its name.
enum HuntSetting { Side, MostItems, MostTurns, Dark, Item };

inline int setting(HuntSetting which) {
    return variantInUse[which].value;
}

inline char symbolFor(HuntSetting which) {
    return static_cast<char>(setting(which));
}

inline std::string withSettings(const std::string& text) {
    return filledIn(text, variantInUse);
}

}  // namespace course::assignment8
