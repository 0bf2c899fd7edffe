#include "console/live/Screen.h"

#include <algorithm>

#include "console/live/Footer.h"
#include "console/live/Legend.h"
#include "console/live/Palette.h"
#include "console/live/Picture.h"
#include "console/live/Typing.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// From the top: the heading; the grid, with the notes and then the legend beside it; the footer.
struct Layout {
    int headingRows = 0;
    int gridRow = 0;
    int notesColumn = 0;
    int legendColumn = 0;
    int footerRow = 0;
    Size window;
};

// A banner belongs to the game as it was assigned, and not to its puzzles.
const std::string& headingOf(const GameInfo& info, const View& view) {
    const std::string& banner = info.narrowBanner.empty() ? info.banner : info.narrowBanner;
    return banner.empty() || view.mode == Mode::Puzzle ? info.title : banner;
}

// Each part has its usual place, and moves down or right only as far as a large grid pushes it.
Layout layoutFor(const GameInfo& info, const View& view) {
    constexpr int USUAL_NOTES_COLUMN = 16;
    constexpr int NOTES_WIDTH = 24;
    constexpr int USUAL_LEGEND_COLUMN = 40;
    constexpr int LEGEND_WIDTH = 28;
    const ScreenState unmarked;
    const Size grid = Picture(view, unmarked).size();
    Layout layout;
    layout.headingRows = static_cast<int>(split(headingOf(info, view), "\n").size());
    layout.footerRow = std::max(SMALLEST_WINDOW.rows - FOOTER.rows, layout.headingRows + grid.rows);
    // An empty line goes under the heading if there is room for one.
    layout.gridRow = std::min(layout.headingRows + 1, layout.footerRow - grid.rows);
    layout.notesColumn = std::max(USUAL_NOTES_COLUMN, grid.columns + 1);
    // A puzzle's notes may come only after the first move. The legend should not jump then.
    const bool leavesRoom = !view.notes.empty() || (info.cursorGrid && view.squareWidth > 2);
    layout.legendColumn = std::max(
        USUAL_LEGEND_COLUMN, leavesRoom ? layout.notesColumn + NOTES_WIDTH : grid.columns + 1);
    int legendWidth = LEGEND_WIDTH;
    for (const std::string& line : split(info.moveKeys, "\n")) {
        legendWidth = std::max(legendWidth, screenWidth(line));
    }
    layout.window = {layout.footerRow + FOOTER.rows,
                     std::max(SMALLEST_WINDOW.columns, layout.legendColumn + legendWidth)};
    return layout;
}

void drawHelp(Frame& frame, int top, const std::string& keys, const GameInfo& info) {
    int row = frame.writeLines({top, 0}, info.rules);
    row = frame.writeLines({row + 1, 0}, keys);
    frame.write({std::min(row + 1, frame.size().rows - 1), 0},
                std::string("Press any key to go back. ") + HOW_TO_SELECT, BOLD_INK);
}

}  // namespace

Size windowFor(const GameInfo& info, const View& view) {
    return layoutFor(info, view).window;
}

bool hasRoom(Size window, Size needed) {
    return window.rows >= needed.rows && window.columns >= needed.columns;
}

std::string describeWindow(Size window) {
    return std::to_string(window.columns) + 'x' + std::to_string(window.rows);
}

Frame askForRoom(Size window, Size needed) {
    Frame frame({std::min(window.rows, needed.rows), window.columns});
    const std::string request =
        "Too small. Enlarge the window to " + describeWindow(needed) + " to play on.";
    frame.writeLines({0, 0}, wrap(request, window.columns));
    return frame;
}

std::optional<Position> squareAt(Position place, const GameInfo& info, const View& view) {
    // The margin comes first. A square has its own column and the gap after it.
    const Position square = {place.row - layoutFor(info, view).gridRow - 1,
                             place.column / view.squareWidth - 1};
    return isInside(square, info.cursorGrid.value_or(Size())) ? std::optional(square)
                                                              : std::nullopt;
}

Frame drawScreen(const Controller& controller, const View& view, const ScreenState& state,
                 int columns) {
    const GameInfo& info = controller.info();
    const Layout layout = layoutFor(info, view);
    // Another game's banner may use a wide window. A tall one has nothing more to show.
    Frame frame({layout.window.rows, columns});
    frame.writeLines({0, 0}, headingOf(info, view), BOLD_INK);
    if (state.phase == Phase::ShowingHelp) {
        drawHelp(frame, layout.headingRows + 1, keysFor(controller, view, state), info);
        return frame;
    }
    if (headingOf(info, view) != info.title && layout.gridRow > layout.headingRows) {
        frame.write({layout.headingRows, 0}, info.title, BOLD_INK);
    }
    const Picture picture(view, state);
    picture.draw(frame, layout.gridRow);
    if (info.cursorGrid && !controller.match().isOver()) {
        picture.drawCursor(frame, layout.gridRow);
    }
    frame.writeLines({layout.gridRow, layout.notesColumn}, view.notes);
    drawLegend(frame, {layout.headingRows + 1, layout.legendColumn}, layout.footerRow, controller,
               view, state);
    int row = layout.footerRow;
    for (const InkedLine& line : footerOf(controller, view, state)) {
        frame.placeCursor(cursorAfter({row, 0}, line.text));
        frame.write({row++, 0}, line.text, line.ink);
    }
    // The terminal's cursor stays on that last line while the player types or is asked something.
    const std::optional<Position> current = info.cursorGrid ? state.cursor : view.player;
    if (current && state.phase == Phase::Playing && state.typed.empty() &&
        !controller.isMidMove() && !controller.match().isOver()) {
        frame.placeCursor(
            {{layout.gridRow + picture.placeOf(*current).row, picture.placeOf(*current).column}});
    }
    return frame;
}

}  // namespace gridgames
