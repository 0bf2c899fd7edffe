// The Homework 3 that is being marked: as it was assigned, or as a teacher's rubric has it.
#pragma once

#include <string>

#include "course/judge/Variant.h"

namespace course::homework3 {

struct Variant {
    Settings settings;
    int rows = 0;
    int columns = 0;
    int rocks = 0;
    int exits = 0;
    int guesses = 0;
    std::string letters;  // What a program prints for an empty tile, a rock, an exit and lava.
};

Settings usualSettings();

// Throws Unplayable.
Variant variantOf(const Settings& settings);

const Variant& variant();
void adopt(const Settings& settings);

// As filledIn(), with the variant's settings.
std::string withSettings(const std::string& text);

}  // namespace course::homework3
