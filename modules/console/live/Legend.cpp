#include "console/live/Legend.h"

#include <algorithm>

#include "console/live/Footer.h"
#include "console/live/Palette.h"
#include "console/live/Picture.h"

namespace gridgames {
namespace {

constexpr const char* CHEER =
    " * . * . * . * . * . * . * \n"
    " .   Y O U    W O N  !   . \n"
    " * . * . * . * . * . * . * \n";

struct Entry {
    std::string sample;
    Ink ink;
    std::string meaning;
};

std::vector<Entry> entriesFor(const GameInfo& info, const View& view, const ScreenState& state) {
    const Picture picture(view, state);
    std::vector<Entry> entries;
    std::string plainSample = "dim";
    for (const Symbol& symbol : info.symbols) {
        const auto isShown = [&symbol](const Cell& cell) {
            return symbol.characters.find(cell.character) != std::string::npos;
        };
        // No more can turn up once the game is over.
        if (!view.ending.empty() && std::none_of(view.cells.begin(), view.cells.end(), isShown)) {
            continue;
        }
        entries.push_back(
            {symbol.characters, picture.usualInkOf(roleOf(symbol.style)), symbol.meaning});
        plainSample = symbol.style == Style::Plain ? symbol.characters : plainSample;
    }
    for (const Symbol& symbol : view.legend) {
        entries.push_back(
            {symbol.characters, picture.usualInkOf(roleOf(symbol.style)), symbol.meaning});
    }
    if (view.legend.empty()) {
        entries.push_back({plainSample, picture.usualInkOf(Role::Tried), "tried already"});
    }
    if (state.showsNotes && hasNotes(view)) {
        entries.push_back({STILL_FITS.text, STILL_FITS.ink, "may be it"});
        entries.push_back({RULED_OUT.text, RULED_OUT.ink, "ruled out"});
    }
    return entries;
}

// What does not fit above the row `end` goes into another column.
void drawEntries(Frame& frame, Position start, int end, const std::vector<Entry>& entries) {
    constexpr int SAMPLE_WIDTH = 5;
    Position place = start;
    int right = 0;
    for (const Entry& entry : entries) {
        if (place.row >= end) {
            place = {start.row, right + 2};
        }
        frame.write(place, entry.sample, entry.ink);
        frame.write({place.row, place.column + SAMPLE_WIDTH}, entry.meaning);
        right =
            std::max(right, place.column + SAMPLE_WIDTH + static_cast<int>(entry.meaning.size()));
        ++place.row;
    }
}

}  // namespace

bool hasNotes(const View& view) {
    return !view.ruledOut.empty() || !view.stillFit.empty();
}

std::string keysFor(const Controller& controller, const View& view, const ScreenState& state) {
    if (!controller.match().isOver()) {
        return controller.info().moveKeys + (state.offersHints ? "h  hint   " : "") +
               "u  undo   f  save\n?  help   q  quit   m  menu\n" +
               (hasNotes(view) ? "n  notes on or off\n" : "");
    }
    return std::string("r  play again on a new board\n") +
           (offersPuzzle(controller, view) ? "p  play a puzzle\n" : "") +
           "f  save   ?  help   q  quit\nm  menu\n";
}

void drawLegend(Frame& frame, Position start, int end, const Controller& controller,
                const View& view, const ScreenState& state) {
    if (controller.match().game().state() == GameState::Won) {
        start.row = frame.writeLines(start, CHEER, inkOf(Role::Goal)) + 1;
    }
    if (view.par && !controller.match().isOver()) {
        start.row =
            frame.writeLines(start, "Par is " + std::to_string(*view.par) + '.', BOLD_INK) + 1;
    }
    start.row = frame.writeLines(start, keysFor(controller, view, state)) + 1;
    drawEntries(frame, start, end, entriesFor(controller.info(), view, state));
}

}  // namespace gridgames
