/// @file
/// How each Role looks on the live screen. Internal: not installed.
#pragma once

#include "core/Cell.h"
#include "core/GameInfo.h"

namespace gridgames {

/// A role and its style.
struct Look {
    Role role;    ///< What a cell means.
    Style style;  ///< How it is drawn.
};

/// Every role and every style is here once, so that the table can be read both ways.
constexpr Look PALETTE[] = {{Role::Plain, Style::Plain}, {Role::Tried, Style::Grey},
                            {Role::Faded, Style::Dim},   {Role::Marked, Style::Bold},
                            {Role::Goal, Style::Green},  {Role::Obstacle, Style::Cyan},
                            {Role::Danger, Style::Red},  {Role::Light, Style::Yellow}};

/// How cells of this role are drawn.
inline Style styleOf(Role role) {
    for (const Look& look : PALETTE) {
        if (look.role == role) {
            return look.style;
        }
    }
    return Style::Plain;
}

}  // namespace gridgames
