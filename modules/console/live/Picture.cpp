#include "console/live/Picture.h"

#include <algorithm>

#include "console/live/Palette.h"

namespace gridgames {
namespace {

bool isAmong(Position square, const std::vector<Position>& squares) {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

}  // namespace

Picture::Picture(const View& view, const ScreenState& state) : view_(view), state_(state) {
    for (const Cell& cell : view.cells) {
        size_.rows = std::max(size_.rows, placeOf(cell.square).row + 1);
        size_.columns = std::max(size_.columns, placeOf(cell.square).column + view.squareWidth);
        light_ = cell.role == Role::Light ? view.player : light_;
    }
}

// The margin comes first.
Position Picture::placeOf(Position square) const {
    return {square.row + 1, view_.squareWidth * (square.column + 1)};
}

Ink Picture::usualInkOf(Role role) const {
    if (light_ && role == Role::Plain) {
        return DARK_INK;
    }
    if (light_ && role == Role::Faded) {
        return STALE_INK;
    }
    return light_ && role == Role::Tried ? TRAIL_INK : inkOf(role);
}

bool Picture::isInPool(Position square) const {
    return light_ && std::abs(square.row - light_->row) <= 1 &&
           std::abs(square.column - light_->column) <= 1;
}

Ink Picture::inkAt(Position square, Role role) const {
    if (isInPool(square) && role != Role::Goal && role != Role::Faded) {
        return {inkOf(role).weight, inkOf(Role::Light).colours};
    }
    const bool glows = light_ && role == Role::Plain && distance(square, *light_) <= 3;
    return glows ? GLOW_INK : usualInkOf(role);
}

Picture::Face Picture::faceOf(const Cell& cell) const {
    // A mark may cover the light's border, but nothing that the player has learned.
    if (cell.note.empty() && (cell.role == Role::Plain || cell.role == Role::Light)) {
        if (isAmong(cell.square, state_.hinted)) {
            return {HINTED.text, HINTED.ink};
        }
        if (state_.showsNotes && isAmong(cell.square, view_.stillFit)) {
            return {STILL_FITS.text, STILL_FITS.ink};
        }
        if (state_.showsNotes && cell.role == Role::Plain && isAmong(cell.square, view_.ruledOut)) {
            return {RULED_OUT.text, RULED_OUT.ink};
        }
    }
    const bool isTried = cell.role == Role::Plain && isAmong(cell.square, view_.tried);
    return {cell.note.empty() ? std::string{cell.character} : cell.note,
            inkAt(cell.square, isTried ? Role::Tried : cell.role)};
}

// The pool of light, and a lake of lava, also fill the gaps between their squares.
Ink Picture::gapInk(const Cell& cell, const Cell& next) const {
    if (isInPool(cell.square) && isInPool(next.square) && next.square.row == cell.square.row) {
        return inkOf(Role::Light);
    }
    if (cell.role == Role::Danger && cell.gap == ' ') {
        return inkAt(cell.square, Role::Danger);
    }
    return cell.gap == ' ' ? inkOf(Role::Plain) : inkAt(cell.square, cell.gapRole);
}

void Picture::draw(Frame& frame, int top) const {
    for (int row = 0; row < size_.rows; ++row) {
        frame.write({top + row, 0}, std::string(static_cast<std::size_t>(size_.columns), ' '),
                    inkOf(Role::Plain));
    }
    for (std::size_t index = 0; index < view_.cells.size(); ++index) {
        const Cell& cell = view_.cells[index];
        const Cell& next = view_.cells[std::min(index + 1, view_.cells.size() - 1)];
        const Position place = {top + placeOf(cell.square).row, placeOf(cell.square).column};
        // A line that ran up to a note would read as part of it, as in -9.
        const char gap = cell.note.empty() && next.note.empty() ? cell.gap : ' ';
        frame.write({place.row, place.column + 1},
                    std::string(static_cast<std::size_t>(view_.squareWidth - 1), gap),
                    gapInk(cell, next));
        const Face face = faceOf(cell);
        frame.write(place, face.text, face.ink);
        // The end of a note lies in the gap, and may have the gap's role: the 3 of X3.
        if (face.text.size() > 1 && cell.gapRole != Role::Plain) {
            frame.write({place.row, place.column + 1}, face.text.substr(1),
                        inkAt(cell.square, cell.gapRole));
        }
    }
}

void Picture::drawCursor(Frame& frame, int top) const {
    int width = 1;
    for (const Cell& cell : view_.cells) {
        width =
            cell.square == state_.cursor && cell.note.size() > 1 ? view_.squareWidth - 1 : width;
    }
    const Position place = placeOf(state_.cursor);
    frame.write({top + place.row, place.column - 1}, "[", inkOf(Role::Marked));
    frame.write({top + place.row, place.column + width}, "]", inkOf(Role::Marked));
}

}  // namespace gridgames
