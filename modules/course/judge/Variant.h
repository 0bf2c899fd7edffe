// The numbers and characters of an assignment that a teacher's rubric can change.
#pragma once

#include <string>
#include <vector>

#include "course/system/Strings.h"

namespace course {

constexpr const char* CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct Setting {
    std::string name;  // Teachers' rubric files have it, so it never changes.
    int value = 0;
    std::string sentence;
    int least = 0;
    int most = 0;
    std::string characters;  // If there are any, the value is one of these, and no number.

    std::string text() const;
};

Setting numberSetting(const char* name, int usual, const char* sentence, int least, int most);
Setting characterSetting(const char* name, char usual, const char* sentence,
                         const std::string& allowed);

// All the settings of one assignment.
using Variant = std::vector<Setting>;

// An assignment throws this for values that do not go together.
struct InvalidVariant {
    Strings names;       // Of the settings at fault.
    std::string reason;  // It may name settings, as for filledIn().
};

// Throws InvalidVariant unless each of those that are characters has one of its own.
void requireDifferentCharacters(const Variant& variant);

// With each setting's value in place of its name in braces. For 10 rows, {rows} is 10, {rows-1} is
// 9, {rows+2} is 12, {rows/2} is 5, {rows in words} is ten, {rows as a place} is tenth, and
// {so many rows} is 10 rows. For the letter X, {an item} is an X.
std::string filledIn(std::string text, const Variant& variant);

}  // namespace course
