#include "console/live/Frame.h"

#include "core/internal/Unicode.h"

namespace gridgames {

Frame::Frame(Size size) : size_(size), glyphs_(indexOf({size.rows, 0})) {}

void Frame::write(Position start, const std::string& text, Style style) {
    Position place = start;
    for (const std::string& glyph : screenColumns(text)) {
        if (isInside(place, size_)) {
            glyphs_[indexOf(place)] = {glyph, glyph == " " ? Style::Plain : style};
        } else if (glyph.empty() && isInside({place.row, place.column - 1}, size_)) {
            glyphs_[indexOf(place) - 1] = {};  // Only half of this wide character would fit.
        }
        ++place.column;
    }
}

void Frame::removeColours() {
    for (Glyph& glyph : glyphs_) {
        if (glyph.style == Style::Grey) {
            glyph.style = Style::Dim;
        } else if (glyph.style != Style::Dim && glyph.style != Style::Bold) {
            glyph.style = Style::Plain;
        }
    }
}

std::vector<Patch> Frame::changesSince(const Frame& old) const {
    std::vector<Patch> patches;
    for (int row = 0; row < size_.rows; ++row) {
        int first = 0;
        int last = size_.columns - 1;
        while (first <= last && !differsAt({row, first}, old)) {
            ++first;
        }
        while (first <= last && !differsAt({row, last}, old)) {
            --last;
        }
        for (int column = first; column <= last; ++column) {
            const Glyph& glyph = glyphs_[indexOf({row, column})];
            // A space looks the same in every style, so it never needs a patch of its own.
            if (column == first || (glyph.text != " " && glyph.style != patches.back().style)) {
                patches.push_back({{row, column}, "", glyph.style});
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
    return glyph.text != oldGlyph.text || glyph.style != oldGlyph.style;
}

}  // namespace gridgames
