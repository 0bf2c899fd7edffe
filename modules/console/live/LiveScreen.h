/// @file
/// What every screen of a live game has in common. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "console/control/Start.h"
#include "console/live/Frame.h"
#include "console/platform/Key.h"

namespace gridgames {

/// The window that every screen needs.
constexpr Size SMALLEST_WINDOW = {24, 80};

/// Where a key leads.
enum class Go {
    Nowhere,   ///< This screen stays.
    Back,      ///< To the screen before it.
    Menu,      ///< To the menu.
    Continue,  ///< To the list of unfinished games.
    Open,      ///< To the list of saved games.
    Results,   ///< To the results.
    Play,      ///< To a new match.
    Match,     ///< To the present match.
    Quit       ///< Out of the program.
};

/// A screen's answer to a key.
struct Next {
    Go go = Go::Nowhere;            ///< Where to.
    Start start = {};               ///< For Go::Play, the match,
    std::vector<int> answers = {};  ///< and the answers so far to its questions.
};

/// Takes a key and gives a frame, so it needs no terminal. It knows no other screen.
class LiveScreen {
public:
    virtual ~LiveScreen() = default;

    /// Acts on one key.
    virtual Next press(const Key& key) = 0;

    /// Says why what the last key asked for could not be done.
    virtual void refuse(const std::string& reason) = 0;

    /// The window that it needs. In a smaller one it is not drawn, and gets no keys.
    virtual Size windowNeeded() const { return SMALLEST_WINDOW; }

    /// How it looks now, in a window with that many columns.
    virtual Frame draw(int columns) const = 0;
};

}  // namespace gridgames
