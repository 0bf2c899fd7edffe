#include "console/live/Frame.h"

#include "core/internal/Unicode.h"

namespace gridgames {

Frame::Frame(Size size) : size_(size), cells_(indexOf({size.rows, 0})) {}

void Frame::write(Position start, const std::string& text, Style style) {
    Position place = start;
    for (const std::string& glyph : screenColumns(text)) {
        if (isInside(place, size_)) {
            cells_[indexOf(place)] = {glyph, glyph == " " ? Style::Plain : style};
        } else if (glyph.empty() && isInside({place.row, place.column - 1}, size_)) {
            cells_[indexOf(place) - 1] = {};  // Only half of this wide character would fit.
        }
        ++place.column;
    }
}

void Frame::removeColours() {
    for (Cell& cell : cells_) {
        if (cell.style == Style::Grey) {
            cell.style = Style::Dim;
        } else if (cell.style != Style::Dim && cell.style != Style::Bold) {
            cell.style = Style::Plain;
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
            const Cell& cell = cells_[indexOf({row, column})];
            // A space looks the same in every style, so it never needs a patch of its own.
            if (column == first || (cell.glyph != " " && cell.style != patches.back().style)) {
                patches.push_back({{row, column}, "", cell.style});
            }
            patches.back().text += cell.glyph;
        }
    }
    return patches;
}

std::size_t Frame::indexOf(Position place) const {
    const int index = place.row * size_.columns + place.column;
    return static_cast<std::size_t>(index);
}

bool Frame::differsAt(Position place, const Frame& old) const {
    const Cell& cell = cells_[indexOf(place)];
    const Cell& oldCell = old.cells_.at(indexOf(place));
    return cell.glyph != oldCell.glyph || cell.style != oldCell.style;
}

}  // namespace gridgames
