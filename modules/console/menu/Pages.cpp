#include "console/menu/Pages.h"

#include <algorithm>

#include "console/live/Palette.h"
#include "console/live/Screen.h"
#include "console/live/Typing.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr int BODY_ROW = 2;

// Right of the first tile, so that the second half of a double click cannot guess it.
constexpr int MENU_COLUMN = 6;

constexpr std::size_t KINDS_ON_A_PAGE = 10;

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(text.size() + 1, width), ' ');
    return text;
}

// Adds the lines of `text`, and an empty one after them.
void addParagraph(Page& page, const std::string& text, const Ink& ink = {}) {
    for (const std::string& line : split(text, "\n")) {
        page.body.push_back({line, ink});
    }
    if (!text.empty()) {
        page.body.emplace_back();
    }
}

std::string wonOfPlayed(const Tally& tally) {
    return tally.played == 0
               ? "-"
               : "won " + std::to_string(tally.won) + " of " + std::to_string(tally.played);
}

}  // namespace

Page questionPage(const GameInfo& info, Mode mode, const Questions& questions,
                  const std::string& message, const std::string& typed) {
    Page page;
    addParagraph(page, info.rules);
    addParagraph(page, mode == Mode::Puzzle ? "A puzzle can always be won." : info.prospects);
    addParagraph(
        page,
        std::string("Press m for the menu") +
            (info.hasPuzzle && mode == Mode::Classic ? ", with puzzles that thinking wins" : "") +
            ". Type quit to leave.",
        BOLD_INK);
    page.foot = questions.answered() + message + promptLine(questions.open()->prompt, typed);
    return page;
}

Page menuPage(const std::vector<MenuEntry>& menu, std::size_t chosen, const std::string& message) {
    Page page{{}, message, chosen};
    for (std::size_t index = 0; index < menu.size(); ++index) {
        const MenuEntry& entry = menu[index];
        const std::string number = index < 10 ? std::to_string((index + 1) % 10) : " ";
        const Ink usual = entry.action == Action::Unavailable ? DIM_INK : Ink();
        page.body.push_back({padded(index == chosen ? "   >" : "", MENU_COLUMN) + number + "  " +
                                 padded(entry.label, 25) + entry.about,
                             index == chosen ? BOLD_INK : usual});
    }
    page.body.emplace_back();
    addParagraph(
        page,
        std::string(
            "Press a number, or use the arrows and Enter, or click. Esc goes back; q quits.\n") +
            HOW_TO_SELECT);
    return page;
}

std::optional<std::size_t> menuEntryAt(Position place) {
    if (place.row < BODY_ROW || place.column < MENU_COLUMN) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(place.row - BODY_ROW);
}

std::vector<std::string> kindsIn(const std::vector<Result>& results) {
    std::vector<std::string> kinds;
    for (const Result& result : results) {
        if (result.state != GameState::Playing &&
            std::count(kinds.begin(), kinds.end(), result.kind) == 0) {
            kinds.push_back(result.kind);
        }
    }
    const auto order = [](const std::string& kind) {
        return std::pair(parseInteger(kind.substr(0, kind.find(' '))), kind);
    };
    std::sort(kinds.begin(), kinds.end(),
              [&order](const std::string& one, const std::string& other) {
                  return order(one) < order(other);
              });
    return kinds;
}

Page resultsPage(const std::vector<Result>& results, std::size_t first,
                 const std::string& message) {
    const std::vector<std::string> kinds = kindsIn(results);
    Page page{
        {{"              On your own                    Counted apart", BOLD_INK},
         {"Kind          Played  Won   Best             Hints or undos   Played again", BOLD_INK}},
        message + (kinds.size() > KINDS_ON_A_PAGE ? "The arrows show more. Any other key goes back."
                                                  : "Press any key to go back.")};
    for (std::size_t index = first; index < std::min(kinds.size(), first + KINDS_ON_A_PAGE);
         ++index) {
        const Tally alone = tallyOf(results, kinds[index], Standing::Alone);
        page.body.push_back(
            {padded(kinds[index], 14) + padded(std::to_string(alone.played), 8) +
                 padded(std::to_string(alone.won), 6) +
                 padded(alone.best.empty() ? "-" : alone.best, 17) +
                 padded(wonOfPlayed(tallyOf(results, kinds[index], Standing::Helped)), 17) +
                 wonOfPlayed(tallyOf(results, kinds[index], Standing::Again)),
             {}});
    }
    page.body.emplace_back();
    addParagraph(page, kinds.empty() ? "You have not finished a puzzle yet." : "");
    addParagraph(page, "Daily streak: " + countOf(dailyStreak(results, today()), "day") +
                           ". Win each day's puzzle on your own to make it grow.");
    return page;
}

Frame drawPage(const GameInfo& info, const Page& page, Size window) {
    if (!hasRoom(window, SMALLEST_WINDOW)) {
        return askForRoom(window, SMALLEST_WINDOW);
    }
    Frame frame({SMALLEST_WINDOW.rows, window.columns});
    frame.write({0, 0}, info.title, BOLD_INK);
    const std::vector<std::string> foot = split(wrap(page.foot, SMALLEST_WINDOW.columns), "\n");
    const int lowestFootRow = SMALLEST_WINDOW.rows - static_cast<int>(foot.size());
    int row = std::min(BODY_ROW, lowestFootRow);
    for (const InkedLine& line : page.body) {
        if (row < lowestFootRow) {
            frame.write({row++, 0}, line.text, line.ink);
        }
    }
    for (const std::string& line : foot) {
        frame.placeCursor(cursorAfter({row, 0}, line));
        frame.write({row++, 0}, line);
    }
    if (page.chosen) {
        frame.placeCursor({{BODY_ROW + static_cast<int>(*page.chosen), MENU_COLUMN}});
    }
    return frame;
}

}  // namespace gridgames
