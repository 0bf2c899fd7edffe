/// @file
/// A key press. Internal: not installed.
#pragma once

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
    Escape      ///< Esc.
};

/// One key press.
struct Key {
    KeyKind kind = KeyKind::Character;  ///< Which key.
    char character = '\0';              ///< For KeyKind::Character, which character.
};

}  // namespace gridgames
