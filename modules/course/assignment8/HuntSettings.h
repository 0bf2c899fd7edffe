// The Assignment 8 that is being marked: as it was assigned, or as a teacher's rubric has it.
#pragma once

#include <string>

#include "course/judge/Variant.h"

namespace course::assignment8 {

struct Variant {
    Settings settings;
    int side = 0;
    int mostItems = 0;
    int mostTurns = 0;
    char dark = 0;
    char item = 0;
};

Settings usualSettings();

// Throws Unplayable.
Variant variantOf(const Settings& settings);

const Variant& variant();
void adopt(const Settings& settings);

// As filledIn(), with the variant's settings.
std::string withSettings(const std::string& text);

}  // namespace course::assignment8
