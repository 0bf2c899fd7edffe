#include "console/live/Screen.h"

#include <algorithm>

#include "console/control/Messages.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// From the top: the heading; the grid, with notes and the legend beside it; status and messages.
constexpr Size SCREEN = {24, 80};
constexpr int STATUS_ROW = 18;
constexpr int NOTES_COLUMN = 16;
constexpr int LEGEND_COLUMN = 40;

using Lines = std::vector<std::string>;

Lines linesOf(const std::string& text) {
    return split(text, "\n");
}

int heightOf(const Lines& lines) {
    return static_cast<int>(lines.size());
}

// Breaks long lines before a " | " if there is one, else at a space, else anywhere.
Lines wrap(const std::string& text, int columns) {
    const auto width = static_cast<std::size_t>(columns);
    Lines lines;
    for (std::string line : linesOf(text)) {
        while (line.size() > width) {
            std::size_t cut = line.rfind(" | ", width);
            cut = cut == std::string::npos ? line.rfind(' ', width) : cut;
            cut = cut == std::string::npos || cut == 0 ? width : cut;
            while (cut > 1 && continuesCharacter(line[cut])) {
                --cut;
            }
            lines.push_back(line.substr(0, cut));
            line = trim(line.substr(cut));
        }
        lines.push_back(line);
    }
    return lines;
}

// Gives the row below the last line.
int writeLines(Frame& frame, Position start, const Lines& lines, Style style = Style::Plain) {
    for (const std::string& line : lines) {
        frame.write(start, line, style);
        ++start.row;
    }
    return start.row;
}

// Where a square is in the text of a grid. See View.
Position placeOf(Position square) {
    return {square.row + 1, 2 * square.column + 2};
}

Style styleOf(char character, Position place, const GameInfo& info, const View& view) {
    for (const Symbol& symbol : info.symbols) {
        if (symbol.style != Style::Plain &&
            symbol.characters.find(character) != std::string::npos) {
            return symbol.style;
        }
    }
    for (const Position square : view.tried) {
        if (placeOf(square) == place) {
            return Style::Grey;
        }
    }
    return Style::Plain;
}

void drawGrid(Frame& frame, int top, const Lines& grid, const GameInfo& info, const View& view) {
    Position place;
    for (const std::string& line : grid) {
        place.column = 0;
        for (const char character : line) {
            if (character != ' ') {
                frame.write({top + place.row, place.column}, {character},
                            styleOf(character, place, info, view));
            }
            ++place.column;
        }
        ++place.row;
    }
}

// Brackets, so that the cursor shows without colour too.
void drawCursor(Frame& frame, int top, Position cursor) {
    const Position place = placeOf(cursor);
    frame.write({top + place.row, place.column - 1}, "[", Style::Bold);
    frame.write({top + place.row, place.column + 1}, "]", Style::Bold);
}

std::string keysFor(const Match& match, const GameInfo& info) {
    if (!match.isOver()) {
        return info.moveKeys + "h  hint    u  undo    f  save\n?  help    q  quit\n";
    }
    return std::string("r  play again on a new board\n") +
           (offersPuzzle(match) ? "p  play a puzzle\n" : "") + "f  save    ?  help    q  quit\n";
}

void drawLegend(Frame& frame, int top, const Match& match, const GameInfo& info) {
    int row = writeLines(frame, {top, LEGEND_COLUMN}, linesOf(keysFor(match, info))) + 1;
    for (const Symbol& symbol : info.symbols) {
        frame.write({row, LEGEND_COLUMN}, symbol.characters, symbol.style);
        frame.write({row, LEGEND_COLUMN + 5}, symbol.meaning);
        ++row;
    }
    frame.write({row, LEGEND_COLUMN}, "dim", Style::Grey);
    frame.write({row, LEGEND_COLUMN + 5}, "tried already");
}

// The end of what is being typed, as much as fits after the prompt.
std::string promptLine(const std::string& prompt, std::string typed) {
    const std::size_t room = SCREEN.columns - std::min<std::size_t>(prompt.size() + 1, 70);
    while (typed.size() > room || continuesCharacter(typed[0])) {
        typed.erase(0, typed.size() > room ? typed.size() - room : 1);
    }
    return prompt + typed + '_';
}

std::string resultOf(const Match& match, const View& view) {
    std::string text = view.ending;
    for (const std::string& count : linesOf(describeAssistance(match.assistance()))) {
        text += count + "   ";
    }
    text += '\n';
    if (offersPuzzle(match)) {
        text += "Best possible odds on a random board: " + percent(match.game().bestOdds()) +
                ". Press p for a puzzle.\n";
    }
    return text;
}

std::string lastLine(const Match& match, const GameInfo& info, const ScreenState& state) {
    if (state.phase == Phase::AskingToQuit) {
        return "Press q again to quit, or any other key to play on.";
    }
    if (state.phase == Phase::AskingForFile) {
        return promptLine("Save to file (Esc cancels): ", state.typed);
    }
    if (match.isOver()) {
        return state.seedLine;
    }
    if (!info.cursorGrid) {
        return "";
    }
    return promptLine(state.unfinished.empty() ? info.prompt : info.secondPrompt, state.typed);
}

void drawMessages(Frame& frame, const Match& match, const GameInfo& info, const View& view,
                  const ScreenState& state) {
    const int top =
        writeLines(frame, {STATUS_ROW, 0}, wrap(view.status, SCREEN.columns), Style::Bold);
    std::string text = state.message;
    if (match.isOver()) {
        text += resultOf(match, view);
    }
    Lines lines = wrap(text + lastLine(match, info, state), SCREEN.columns);
    // The newest lines matter most, so a text that is too long loses its start.
    lines.erase(lines.begin(), lines.end() - std::min(heightOf(lines), SCREEN.rows - top));

    int row = top;
    const Style resultStyle = match.game().state() == GameState::Won ? Style::Green : Style::Red;
    for (const std::string& line : lines) {
        const bool isResult = view.ending.find(line + '\n') != std::string::npos;
        frame.write({row++, 0}, line, isResult ? resultStyle : Style::Plain);
    }
}

void drawHelp(Frame& frame, int top, const Match& match, const GameInfo& info) {
    int row = writeLines(frame, {top, 0}, linesOf(info.rules));
    row = writeLines(frame, {row + 1, 0}, linesOf(keysFor(match, info)));
    frame.write({std::min(row + 1, SCREEN.rows - 1), 0}, "Press any key to go back.", Style::Bold);
}

}  // namespace

bool hasRoomForScreen(Size window) {
    return window.rows >= SCREEN.rows && window.columns >= SCREEN.columns;
}

bool offersPuzzle(const Match& match) {
    return match.game().state() == GameState::Lost && match.game().setup().mode == Mode::Classic;
}

Frame drawScreen(const Match& match, const ScreenState& state, Size window) {
    // A wide window has room for a wide banner. A tall one has nothing more to show.
    Frame frame({std::min(window.rows, SCREEN.rows), window.columns});
    if (!hasRoomForScreen(window)) {
        const char* request = state.phase == Phase::AskingToQuit
                                  ? "Press q again to quit."
                                  : "Too small. Enlarge the window to 80x24 to play on.";
        writeLines(frame, {0, 0}, wrap(request, window.columns));
        return frame;
    }

    const GameInfo info = match.game().info();
    const int belowHeading = writeLines(
        frame, {0, 0}, linesOf(info.banner.empty() ? info.title : info.banner), Style::Bold);
    if (state.phase == Phase::ShowingHelp) {
        drawHelp(frame, belowHeading + 1, match, info);
        return frame;
    }

    const View view = match.game().view();
    const Lines grid = linesOf(match.isOver() ? view.answer : view.grid);
    const int top = std::min(belowHeading + 1, STATUS_ROW - heightOf(grid));
    drawGrid(frame, top, grid, info, view);
    if (info.cursorGrid && !match.isOver()) {
        drawCursor(frame, top, state.cursor);
    }
    writeLines(frame, {top, NOTES_COLUMN}, linesOf(view.notes));
    drawLegend(frame, std::max(top, belowHeading + 1), match, info);
    drawMessages(frame, match, info, view, state);
    return frame;
}

}  // namespace gridgames
