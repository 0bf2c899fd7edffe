#include "console/platform/EscapeCodes.h"

#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

std::string goTo(Position place) {
    return "\x1B[" + std::to_string(place.row + 1) + ';' + std::to_string(place.column + 1) + 'H';
}

// The eight dark colours have the codes from `first` on, and the bright ones those 60 higher.
std::string codeFor(Colour colour, int first) {
    const int number = static_cast<int>(colour);
    return std::to_string(number < 8 ? first + number : first + 60 + number - 8);
}

// Colours go without a weight, because many terminals change a colour that is bold or dim.
std::string changeTo(const Ink& ink) {
    if (ink.colours) {
        return "\x1B[0;" + codeFor(ink.colours->text, 30) + ';' + codeFor(ink.colours->ground, 40) +
               'm';
    }
    if (ink.weight == Weight::Normal) {
        return "\x1B[0m";
    }
    return ink.weight == Weight::Bold ? "\x1B[0;1m" : "\x1B[0;2m";
}

}  // namespace

std::string escapeCodesFor(const std::vector<Patch>& patches, Cursor cursor) {
    std::string bytes = "\x1B[?25l";  // The cursor is hidden while it runs about.
    Position place = {-1, -1};
    Ink ink;
    for (const Patch& patch : patches) {
        bytes += patch.start == place ? "" : goTo(patch.start);
        bytes += patch.ink == ink ? "" : changeTo(patch.ink);
        bytes += patch.text;
        place = {patch.start.row, patch.start.column + screenWidth(patch.text)};
        ink = patch.ink;
    }
    return bytes + (ink == Ink() ? "" : changeTo({})) + goTo(cursor.place) +
           (cursor.isShown ? "\x1B[?25h" : "");
}

}  // namespace gridgames
