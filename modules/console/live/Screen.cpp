#include "console/live/Screen.h"

#include <algorithm>

#include "console/live/Footer.h"
#include "console/live/Palette.h"
#include "console/live/TextAdapter.h"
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

const std::string& headingOf(const GameInfo& info) {
    const std::string& banner = info.narrowBanner.empty() ? info.banner : info.narrowBanner;
    return banner.empty() ? info.title : banner;
}

// From the grid's top left corner. The margin comes first, and every cell has a gap after it.
Position placeOf(Position square) {
    return {square.row + 1, 2 * (square.column + 1)};
}

// Each part has its usual place, and moves down or right only as far as a large grid pushes it.
Layout layoutFor(const GameInfo& info, const View& view) {
    constexpr int USUAL_NOTES_COLUMN = 16;
    constexpr int NOTES_WIDTH = 24;
    constexpr int USUAL_LEGEND_COLUMN = 40;
    constexpr int LEGEND_WIDTH = 36;
    Size grid;
    for (const Cell& cell : view.cells) {
        grid.rows = std::max(grid.rows, placeOf(cell.square).row + 1);
        grid.columns = std::max(grid.columns, placeOf(cell.square).column + 2);
    }
    Layout layout;
    layout.headingRows = static_cast<int>(split(headingOf(info), "\n").size());
    layout.footerRow = std::max(SMALLEST_WINDOW.rows - FOOTER.rows, layout.headingRows + grid.rows);
    // An empty line goes under the heading if there is room for one.
    layout.gridRow = std::min(layout.headingRows + 1, layout.footerRow - grid.rows);
    layout.notesColumn = std::max(USUAL_NOTES_COLUMN, grid.columns);
    layout.legendColumn = std::max(
        USUAL_LEGEND_COLUMN, view.notes.empty() ? grid.columns : layout.notesColumn + NOTES_WIDTH);
    layout.window = {layout.footerRow + FOOTER.rows,
                     std::max(SMALLEST_WINDOW.columns, layout.legendColumn + LEGEND_WIDTH)};
    return layout;
}

// Gives the row below the last line.
int writeLines(Frame& frame, Position start, const std::string& text, Style style = Style::Plain) {
    for (const std::string& line : split(text, "\n")) {
        frame.write(start, line, style);
        ++start.row;
    }
    return start.row;
}

void drawGrid(Frame& frame, int top, const View& view) {
    for (const Cell& cell : view.cells) {
        const bool isTried =
            cell.role == Role::Plain &&
            std::find(view.tried.begin(), view.tried.end(), cell.square) != view.tried.end();
        const Style style = styleOf(isTried ? Role::Tried : cell.role);
        const Position place = placeOf(cell.square);
        frame.write({top + place.row, place.column + 1}, {cell.gap}, styleOf(cell.gapRole));
        frame.write({top + place.row, place.column},
                    cell.note.empty() ? std::string{cell.character} : cell.note, style);
    }
}

// Brackets, so that the cursor shows without colour too.
void drawCursor(Frame& frame, int top, Position cursor) {
    const Position place = placeOf(cursor);
    frame.write({top + place.row, place.column - 1}, "[", Style::Bold);
    frame.write({top + place.row, place.column + 1}, "]", Style::Bold);
}

std::string keysFor(const Controller& controller, const View& view, const ScreenState& state) {
    if (!controller.match().isOver()) {
        return controller.info().moveKeys + (state.offersHints ? "h  hint    " : "") +
               "u  undo    f  save\n?  help    q  quit\n";
    }
    return std::string("r  play again on a new board\n") +
           (offersPuzzle(controller, view) ? "p  play a puzzle\n" : "") +
           "f  save    ?  help    q  quit\n";
}

void drawLegend(Frame& frame, Position start, const std::string& keys, const GameInfo& info) {
    int row = writeLines(frame, start, keys) + 1;
    for (const Symbol& symbol : info.symbols) {
        frame.write({row, start.column}, symbol.characters, symbol.style);
        frame.write({row, start.column + 5}, symbol.meaning);
        ++row;
    }
    frame.write({row, start.column}, "dim", styleOf(Role::Tried));
    frame.write({row, start.column + 5}, "tried already");
}

void drawHelp(Frame& frame, int top, const std::string& keys, const GameInfo& info) {
    int row = writeLines(frame, {top, 0}, info.rules);
    row = writeLines(frame, {row + 1, 0}, keys);
    frame.write({std::min(row + 1, frame.size().rows - 1), 0}, "Press any key to go back.",
                Style::Bold);
}

}  // namespace

Size windowNeeded(const Controller& controller) {
    return layoutFor(controller.info(), typedViewOf(controller.match().game(), controller.info()))
        .window;
}

bool hasRoom(Size window, Size needed) {
    return window.rows >= needed.rows && window.columns >= needed.columns;
}

std::string describeWindow(Size window) {
    return std::to_string(window.columns) + 'x' + std::to_string(window.rows);
}

Frame drawScreen(const Controller& controller, const ScreenState& state, Size window) {
    const GameInfo& info = controller.info();
    const View view = typedViewOf(controller.match().game(), info);
    const Layout layout = layoutFor(info, view);
    // Another game's banner may use a wide window. A tall one has nothing more to show.
    Frame frame({std::min(window.rows, layout.window.rows), window.columns});
    if (!hasRoom(window, layout.window)) {
        const std::string request = state.phase == Phase::AskingToQuit
                                        ? "Press q again to quit."
                                        : "Too small. Enlarge the window to " +
                                              describeWindow(layout.window) + " to play on.";
        writeLines(frame, {0, 0}, wrap(request, window.columns));
        return frame;
    }

    writeLines(frame, {0, 0}, headingOf(info), Style::Bold);
    const std::string keys = keysFor(controller, view, state);
    if (state.phase == Phase::ShowingHelp) {
        drawHelp(frame, layout.headingRows + 1, keys, info);
        return frame;
    }
    drawGrid(frame, layout.gridRow, view);
    if (info.cursorGrid && !controller.match().isOver()) {
        drawCursor(frame, layout.gridRow, state.cursor);
    }
    writeLines(frame, {layout.gridRow, layout.notesColumn}, view.notes);
    drawLegend(frame, {layout.headingRows + 1, layout.legendColumn}, keys, info);
    int row = layout.footerRow;
    for (const StyledLine& line : footerOf(controller, view, state)) {
        frame.placeCursor({row, std::max(0, screenWidth(line.text) - 1)});
        frame.write({row++, 0}, line.text, line.style);
    }
    // The terminal's cursor stays on that last line while the player types or is asked something.
    const std::optional<Position> current = info.cursorGrid ? state.cursor : view.player;
    if (current && state.phase == Phase::Playing && state.typed.empty() &&
        !controller.isMidMove() && !controller.match().isOver()) {
        frame.placeCursor({layout.gridRow + placeOf(*current).row, placeOf(*current).column});
    }
    return frame;
}

}  // namespace gridgames
