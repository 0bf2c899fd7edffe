/// @file
/// One picture of the live screen, in memory. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "console/platform/Patch.h"

namespace gridgames {

/// A rectangle of inked characters. Comparing two frames tells what must be redrawn.
class Frame {
public:
    /// A frame full of spaces.
    explicit Frame(Size size);

    /// The rows and columns.
    Size size() const { return size_; }

    /// Writes one line of UTF-8 text. What falls outside the frame is dropped.
    void write(Position start, const std::string& text, const Ink& ink = {});

    /// Writes each line of @p text that is not empty, and gives the row below the last.
    int writeLines(Position start, const std::string& text, const Ink& ink = {});

    /// The terminal's own cursor.
    Cursor cursor() const { return cursor_; }

    /// Moves that cursor.
    void placeCursor(Cursor cursor) { cursor_ = cursor; }

    /// Leaves each character only its weight.
    void removeColours();

    /// What to draw over @p old, a frame of the same size, to get this frame.
    std::vector<Patch> changesSince(const Frame& old) const;

private:
    struct Glyph {
        std::string text = " ";  // Empty for the right half of a wide character.
        Ink ink;
    };

    std::size_t indexOf(Position place) const;
    bool differsAt(Position place, const Frame& old) const;
    bool differsSoon(Position place, const Frame& old) const;

    Size size_;
    Cursor cursor_;
    std::vector<Glyph> glyphs_;
};

}  // namespace gridgames
