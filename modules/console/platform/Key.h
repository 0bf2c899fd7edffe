/// @file
/// A key press. Internal: not installed.
#pragma once

#include <string>

#include "core/Position.h"

namespace gridgames {

/// The keys that the live screen tells apart.
enum class KeyKind {
    Character,  ///< A printable character, or one byte of a UTF-8 one.
    Up,         ///< The up arrow.
    Left,       ///< The left arrow.
    Down,       ///< The down arrow.
    Right,      ///< The right arrow.
    Enter,      ///< Enter or Return.
    Backspace,  ///< Backspace.
    Escape,     ///< Esc.
    Click,      ///< The left mouse button.
    Paste,      ///< No key at all, but a whole text that was pasted.
    Redraw      ///< Ctrl-L, or anything else after which the screen must be drawn afresh.
};

/// One key press.
struct Key {
    KeyKind kind = KeyKind::Character;  ///< Which key.
    char character = '\0';              ///< For KeyKind::Character, which character.
    std::string text = {};              ///< For KeyKind::Paste, the text, as one line.
    Position place = {};                ///< For KeyKind::Click, where on the screen.
};

}  // namespace gridgames
