/// @file
/// One square of the flashlight hunt.
#pragma once

namespace gridgames {

/// A square holds an item or nothing, and keeps that secret until the light falls on it.
///
/// @ref docs/design.md shows how it fits with the other classes.
///
/// **Example:**
/// @include flashlight/SquareExample.cpp
/// @ingroup flashlight
class Square {
public:
    static constexpr char ITEM = 'X';     ///< The value of a square with an item.
    static constexpr char NOTHING = ' ';  ///< The value of an empty square.
    static constexpr char DARK = '@';     ///< Shown in place of a value that is secret.

    /// Hides an item here.
    void placeItem();

    /// Shines the light here. An item that is lit is found, and stays found.
    void light();

    /// Takes the light away.
    void darken();

    /// Whether the light is here.
    /// @return True after light(), until darken().
    bool isLit() const { return lit_; }

    /// What is here, secret or not.
    /// @return ITEM or NOTHING.
    char value() const { return value_; }

    /// Whether there is an item here that has been found.
    /// @return True from the first time that an item is lit. Never true for an empty square.
    bool isFound() const { return found_; }

    /// What the player sees.
    /// @return The value if the square is lit or its item is found, and DARK if not.
    char shown() const;

private:
    // These are private so that only the functions above can change them. No other code can take
    // an item away, or make a found one secret again.
    bool lit_ = false;      // Whether the light is here now.
    char value_ = NOTHING;  // ITEM or NOTHING.
    bool found_ = false;    // Whether the light has ever been on an item here.
};

}  // namespace gridgames
