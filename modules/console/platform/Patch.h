/// @file
/// The unit in which a terminal is drawn. Internal: not installed.
#pragma once

#include <optional>
#include <string>

#include "core/Position.h"

namespace gridgames {

/// The colours that we use of the sixteen that every colour terminal has, by their usual numbers.
enum class Colour {
    Black = 0,          ///< The board's ground.
    Red = 1,            ///< Dark red.
    Green = 2,          ///< Dark green.
    Yellow = 3,         ///< Dark yellow.
    Blue = 4,           ///< Dark blue.
    Cyan = 6,           ///< Light blue.
    White = 7,          ///< A light grey.
    Grey = 8,           ///< A dark grey.
    BrightGreen = 10,   ///< Bright green.
    BrightYellow = 11,  ///< Bright yellow.
    BrightCyan = 14,    ///< Bright light blue.
    BrightWhite = 15    ///< Pure white.
};

/// Colours come only in pairs, because nobody can tell what the terminal's own background is.
struct Colours {
    Colour text;    ///< The character's.
    Colour ground;  ///< What is behind it.
};

/// How heavy a character is.
enum class Weight {
    Normal,  ///< As usual.
    Dim,     ///< Fainter.
    Bold     ///< Stronger.
};

/// How text looks: in its colours if it has any, and else in the terminal's own, at its weight.
struct Ink {
    Weight weight = Weight::Normal;       ///< Stands in for the colours where there are none.
    std::optional<Colours> colours = {};  ///< Nothing for the terminal's own.
};

/// Whether two inks have the same background.
inline bool haveSameGround(const Ink& first, const Ink& second) {
    return first.colours && second.colours ? first.colours->ground == second.colours->ground
                                           : !first.colours && !second.colours;
}

/// Whether two inks are the same in every way.
inline bool operator==(const Ink& first, const Ink& second) {
    return first.weight == second.weight && haveSameGround(first, second) &&
           (!first.colours || first.colours->text == second.colours->text);
}

/// Text in one ink, and where on the screen it goes.
struct Patch {
    Position start;    ///< The place of its first character.
    std::string text;  ///< UTF-8.
    Ink ink = {};      ///< How it looks.
};

/// The terminal's own cursor. It would cover a square, so it shows only at a prompt. A screen
/// reader follows it all the same.
struct Cursor {
    Position place;        ///< Where it rests.
    bool isShown = false;  ///< Whether it can be seen there.
};

}  // namespace gridgames
