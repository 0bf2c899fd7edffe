#include "console/live/Frame.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// A space shows nothing but its background.
bool looksTheSame(const std::string& character, const Ink& first, const Ink& second) {
    return character == " " ? haveSameGround(first, second) : first == second;
}

}  // namespace

Frame::Frame(Size size) : size_(size), glyphs_(indexOf({size.rows, 0})) {}

void Frame::write(Position start, const std::string& text, const Ink& ink) {
    Position place = start;
    for (const std::string& glyph : screenColumns(text)) {
        if (isInside(place, size_)) {
            glyphs_[indexOf(place)] = {glyph, ink};
        } else if (glyph.empty() && isInside({place.row, place.column - 1}, size_)) {
            glyphs_[indexOf(place) - 1] = {};  // Only half of this wide character would fit.
        }
        ++place.column;
    }
}

int Frame::writeLines(Position start, const std::string& text, const Ink& ink) {
    for (const std::string& line : split(text, "\n")) {
        write(start, line, ink);
        ++start.row;
    }
    return start.row;
}

void Frame::removeColours() {
    for (Glyph& glyph : glyphs_) {
        glyph.ink.colours.reset();
    }
}

std::vector<Patch> Frame::changesSince(const Frame& old) const {
    std::vector<Patch> patches;
    for (int row = 0; row < size_.rows; ++row) {
        bool isDrawing = false;
        for (int column = 0; column < size_.columns; ++column) {
            const bool goesOn = isDrawing && differsSoon({row, column}, old);
            isDrawing = goesOn || differsAt({row, column}, old);
            if (!isDrawing) {
                continue;
            }
            const Glyph& glyph = glyphs_[indexOf({row, column})];
            if (!goesOn || !looksTheSame(glyph.text, glyph.ink, patches.back().ink)) {
                patches.push_back({{row, column}, "", glyph.ink});
            }
            patches.back().text += glyph.text;
        }
    }
    return patches;
}

std::size_t Frame::indexOf(Position place) const {
    const int index = place.row * size_.columns + place.column;
    return static_cast<std::size_t>(index);
}

bool Frame::differsAt(Position place, const Frame& old) const {
    const Glyph& glyph = glyphs_[indexOf(place)];
    const Glyph& oldGlyph = old.glyphs_.at(indexOf(place));
    return glyph.text != oldGlyph.text || !looksTheSame(glyph.text, glyph.ink, oldGlyph.ink);
}

// To draw a few characters again takes fewer bytes than to jump over them.
bool Frame::differsSoon(Position place, const Frame& old) const {
    constexpr int BYTES_OF_A_JUMP = 7;
    const int end = std::min(place.column + BYTES_OF_A_JUMP, size_.columns);
    while (place.column < end && !differsAt(place, old)) {
        ++place.column;
    }
    return place.column < end;
}

}  // namespace gridgames
