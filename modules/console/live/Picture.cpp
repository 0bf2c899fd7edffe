#include "console/live/Picture.h"

#include <algorithm>

#include "console/live/Palette.h"

namespace gridgames {
namespace {

bool isAmong(Position square, const std::vector<Position>& squares) {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

bool isFilled(const Ink& ink) {
    return !haveSameGround(ink, inkOf(Role::Plain));
}

}  // namespace

Picture::Picture(const View& view) : view_(view) {
    for (const Cell& cell : view.cells) {
        size_.rows = std::max(size_.rows, placeOf(cell.square).row + 1);
        size_.columns = std::max(size_.columns, placeOf(cell.square).column + 2);
        light_ = cell.role == Role::Light ? view.player : light_;
    }
}

// The margin comes first.
Position Picture::placeOf(Position square) const {
    return {square.row + 1, 2 * (square.column + 1)};
}

Ink Picture::usualInkOf(Role role) const {
    if (light_ && role == Role::Plain) {
        return DARK_INK;
    }
    return light_ && role == Role::Tried ? TRAIL_INK : inkOf(role);
}

Ink Picture::inkAt(Position square, Role role) const {
    if (light_ && role != Role::Goal) {
        if (std::abs(square.row - light_->row) <= 1 &&
            std::abs(square.column - light_->column) <= 1) {
            return role == Role::Faded ? PALE_INK
                                       : Ink{inkOf(role).weight, inkOf(Role::Light).colours};
        }
        if (role == Role::Plain && distance(square, *light_) <= 3) {
            return GLOW_INK;
        }
    }
    const bool isEmber = role == Role::Danger && (square.row + square.column) % 2 == 0;
    return isEmber ? EMBER_INK : usualInkOf(role);
}

Picture::Face Picture::faceOf(const Cell& cell) const {
    const bool isTried = cell.role == Role::Plain && isAmong(cell.square, view_.tried);
    return {cell.note.empty() ? std::string{cell.character} : cell.note,
            inkAt(cell.square, isTried ? Role::Tried : cell.role)};
}

// Two filled neighbours run together, as a pool of light or a lake of lava should.
Ink Picture::gapInk(std::size_t index) const {
    const Cell& cell = view_.cells[index];
    const bool hasNeighbour =
        index + 1 < view_.cells.size() && view_.cells[index + 1].square.row == cell.square.row;
    const Ink own = faceOf(cell).ink;
    const Ink next = hasNeighbour ? faceOf(view_.cells[index + 1]).ink : inkOf(Role::Plain);
    if (cell.gap != ' ') {
        return inkAt(cell.square, cell.gapRole);
    }
    if (!isFilled(own) || !isFilled(next)) {
        return inkOf(Role::Plain);
    }
    return cell.role == Role::Goal ? next : own;
}

void Picture::draw(Frame& frame, int top) const {
    for (int row = 0; row < size_.rows; ++row) {
        frame.write({top + row, 0}, std::string(static_cast<std::size_t>(size_.columns), ' '),
                    inkOf(Role::Plain));
    }
    for (std::size_t index = 0; index < view_.cells.size(); ++index) {
        const Cell& cell = view_.cells[index];
        const Position place = {top + placeOf(cell.square).row, placeOf(cell.square).column};
        const Face face = faceOf(cell);
        frame.write({place.row, place.column + 1}, {cell.gap}, gapInk(index));
        frame.write(place, face.text, face.ink);
    }
}

void Picture::drawCursor(Frame& frame, int top, Position square) const {
    const Position place = placeOf(square);
    frame.write({top + place.row, place.column - 1}, "[", inkOf(Role::Marked));
    frame.write({top + place.row, place.column + 1}, "]", inkOf(Role::Marked));
}

}  // namespace gridgames
