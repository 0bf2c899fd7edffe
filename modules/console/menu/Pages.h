/// @file
/// The screens that show no board: the questions, the menu and the results. Internal: not
/// installed.
#pragma once

#include "console/live/Footer.h"
#include "console/live/Frame.h"
#include "console/menu/Menu.h"
#include "console/menu/Questions.h"

namespace gridgames {

/// A page's lines under the game's title, and what is said at their foot.
struct Page {
    std::vector<InkedLine> body;  ///< Its end is cut off if the foot needs the room.
    std::string foot;             ///< Messages, and last any prompt.
    std::optional<std::size_t> chosen =
        {};  ///< The line for the terminal's cursor, if not the last.
};

/// The rules and what can be won, with the questions so far. @p message goes before the open one.
Page questionPage(const GameInfo& info, Mode mode, const Questions& questions,
                  const std::string& message, const std::string& typed);

/// The menu, with the entry numbered @p chosen marked.
Page menuPage(const std::vector<MenuEntry>& menu, std::size_t chosen, const std::string& message);

/// The entry of that page that is drawn at a place on the screen. It may be past the last.
std::optional<std::size_t> menuEntryAt(Position place);

/// A table of the results, from the kind numbered @p first.
Page resultsPage(const std::vector<Result>& results, std::size_t first, const std::string& message);

/// Every kind that has been played to the end: the daily puzzle, and then the smallest first.
std::vector<std::string> kindsIn(const std::vector<Result>& results);

/// Draws a page, or a request for more room.
Frame drawPage(const GameInfo& info, const Page& page, Size window);

}  // namespace gridgames
