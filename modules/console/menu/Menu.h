/// @file
/// What the menu offers. Internal: not installed.
#pragma once

#include "console/menu/ListPage.h"
#include "console/session/Session.h"

namespace gridgames {

/// The menu as things stand. An entry that is unavailable keeps its place, and so its number.
std::vector<MenuEntry> mainMenu(const Controller& controller, const Session& session);

/// Every unfinished game: the present one, and then the latest first.
std::vector<MenuEntry> unfinishedGames(const Controller& controller, const Session& session);

}  // namespace gridgames
