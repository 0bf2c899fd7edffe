/// @file
/// Every ink of the live screen. Internal: not installed.
/// A test holds each pair to a contrast of 4.5 to 1 in xterm's colours.
#pragma once

#include "console/platform/Patch.h"
#include "core/Cell.h"
#include "core/GameInfo.h"

namespace gridgames {

/// An ink with colours, and the @p weight that stands in for them under NO_COLOR.
constexpr Ink coloured(Colour text, Colour ground = Colour::Black, Weight weight = Weight::Normal) {
    return {weight, Colours{text, ground}};
}

constexpr Ink BOLD_INK = {Weight::Bold};  ///< The terminal's own colours, stronger.
constexpr Ink DIM_INK = {Weight::Dim};    ///< The terminal's own colours, fainter.

constexpr Ink DARK_INK = coloured(Colour::Grey);    ///< Far from a light.
constexpr Ink GLOW_INK = coloured(Colour::Yellow);  ///< Just outside its pool.
/// Where a light has been.
constexpr Ink TRAIL_INK = coloured(Colour::White, Colour::Black, Weight::Dim);
/// A clue that a found item explains, in that item's colour. Grey would pass for the dark.
constexpr Ink STALE_INK = coloured(Colour::Green, Colour::Black, Weight::Dim);

/// A character that is drawn in place of a square's own, so that it shows without colour too.
struct Mark {
    const char* text;  ///< The character.
    Ink ink;           ///< How it is drawn.
};

/// For Hint::squares.
constexpr Mark HINTED = {"*", coloured(Colour::Black, Colour::BrightWhite, Weight::Bold)};
/// For View::stillFit.
constexpr Mark STILL_FITS = {"?", coloured(Colour::Black, Colour::BrightCyan, Weight::Bold)};
/// For View::ruledOut.
constexpr Mark RULED_OUT = {".", coloured(Colour::Grey, Colour::Black, Weight::Dim)};

/// A role, the Style that names it in a legend, and its ink.
struct Look {
    Role role;    ///< What a cell means.
    Style style;  ///< What a Symbol calls it.
    Ink ink;      ///< How it is drawn.
};

/// Every role and every style is here once, so that the table can be read both ways.
constexpr Look PALETTE[] = {
    {Role::Plain, Style::Plain, coloured(Colour::White)},
    {Role::Tried, Style::Grey, coloured(Colour::Grey, Colour::Black, Weight::Dim)},
    {Role::Faded, Style::Dim, coloured(Colour::Grey, Colour::Black, Weight::Dim)},
    {Role::Marked, Style::Bold, coloured(Colour::BrightWhite, Colour::Black, Weight::Bold)},
    {Role::Goal, Style::Green, coloured(Colour::Black, Colour::BrightGreen, Weight::Bold)},
    {Role::Obstacle, Style::Cyan, coloured(Colour::Cyan)},
    {Role::Danger, Style::Red, coloured(Colour::BrightYellow, Colour::Red)},
    {Role::Light, Style::Yellow, coloured(Colour::Black, Colour::BrightYellow)}};

/// How cells of this role are drawn.
inline Ink inkOf(Role role) {
    for (const Look& look : PALETTE) {
        if (look.role == role) {
            return look.ink;
        }
    }
    return {};
}

/// The role that a legend means by this style.
inline Role roleOf(Style style) {
    for (const Look& look : PALETTE) {
        if (look.style == style) {
            return look.role;
        }
    }
    return Role::Plain;
}

}  // namespace gridgames
