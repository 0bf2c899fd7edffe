// One square of the grid.
#pragma once

const char ITEM = 'X';     // The value of a square that holds an item.
const char NOTHING = ' ';  // The value of an empty square.
const char DARK = '@';     // What the player sees in place of a secret value.

// A square holds an item or nothing, and keeps that secret until the light falls on it.
class Square {
public:
    Square();  // A new square is empty, not lit and not found.

    void placeItem();  // Hides an item here.
    void light();      // Shines the light here. If there is an item, it is now found for good.
    void darken();     // Takes the light away.

    // The const after each of these promises that it only looks, and changes nothing.
    char value() const;    // ITEM or NOTHING, secret or not.
    bool isLit() const;    // Whether the light is here now.
    bool isFound() const;  // Whether there is an item here that has ever been lit.
    char shown() const;    // What the player sees: the value if lit or found, and DARK if not.

private:
    // Only the functions above can change these, so no other code can "unfind" an item.
    char value_;
    bool lit_;
    bool found_;
};
