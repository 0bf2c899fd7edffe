/// @file
/// One picture of the live screen, in memory. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/GameInfo.h"
#include "core/Position.h"

namespace gridgames {

/// Text in one style, and where on the screen it goes.
struct Patch {
    Position start;              ///< The place of its first character.
    std::string text;            ///< UTF-8.
    Style style = Style::Plain;  ///< How it looks.
};

/// A rectangle of styled characters. Comparing two frames tells what must be redrawn.
class Frame {
public:
    /// A frame full of spaces.
    explicit Frame(Size size);

    /// The rows and columns.
    Size size() const { return size_; }

    /// Writes one line of UTF-8 text. What falls outside the frame is dropped.
    void write(Position start, const std::string& text, Style style = Style::Plain);

    /// Makes grey text dim and all other coloured text plain. Dim and bold are not colours.
    void removeColours();

    /// What to draw over @p old, a frame of the same size, to get this frame.
    std::vector<Patch> changesSince(const Frame& old) const;

private:
    struct Cell {
        std::string glyph = " ";  // Empty for the right half of a wide character.
        Style style = Style::Plain;
    };

    std::size_t indexOf(Position place) const;
    bool differsAt(Position place, const Frame& old) const;

    Size size_;
    std::vector<Cell> cells_;
};

}  // namespace gridgames
