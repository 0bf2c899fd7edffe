/// @file
/// What the menu offers. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "console/session/Session.h"

namespace gridgames {

/// What choosing an entry does.
enum class Action {
    Unavailable,  ///< Nothing, just now.
    Start,        ///< Starts MenuEntry::start.
    Daily,        ///< Starts the puzzle of the day on which it is chosen.
    Continue,     ///< Resumes the unfinished game.
    Open,         ///< Asks for the name of a saved game.
    ShowResults   ///< Shows the results.
};

/// One line of the menu.
struct MenuEntry {
    std::string label;  ///< What it is called.
    std::string about;  ///< A few more words, or why it is unavailable.
    Action action;      ///< What it does.
    Start start = {};   ///< For Action::Start, the match.
};

/// The entries as things stand. One that is unavailable keeps its place, and so its number.
std::vector<MenuEntry> menuFor(Session& session);

/// The puzzle that the key `p` starts.
Start easyPuzzle(const GameInfo& info);

/// Whether the present match has had a move, and is not over.
bool isInMidGame(Session& session);

}  // namespace gridgames
