/// @file
/// The board on the live screen. Internal: not installed.
#pragma once

#include "console/live/Frame.h"
#include "console/live/ScreenState.h"
#include "core/Game.h"

namespace gridgames {

/// Draws a view's cells on a background of their own. Where there is a player with a light, they
/// lie in the dark around its pool.
class Picture {
public:
    /// The picture of @p view, with the notes and the hint of @p state. Both must outlive it.
    Picture(const View& view, const ScreenState& state);

    /// The rows and columns that it covers.
    Size size() const { return size_; }

    /// Where a square is, counted from the picture's top left corner.
    Position placeOf(Position square) const;

    /// How a square with this role looks, away from any light. A legend shows this.
    Ink usualInkOf(Role role) const;

    /// Draws the picture, with its first line in row @p top.
    void draw(Frame& frame, int top) const;

    /// Puts brackets round the cursor's square, so that it shows without colour too.
    void drawCursor(Frame& frame, int top) const;

private:
    // What one square shows.
    struct Face {
        std::string text;
        Ink ink;
    };

    Face faceOf(const Cell& cell) const;
    bool isInPool(Position square) const;
    Ink inkAt(Position square, Role role) const;
    Ink gapInk(const Cell& cell, const Cell& next) const;

    const View& view_;
    const ScreenState& state_;
    Size size_;
    std::optional<Position> light_;
};

}  // namespace gridgames
