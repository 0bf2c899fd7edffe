#include "console/menu/Page.h"

#include <algorithm>

#include "console/live/Palette.h"
#include "console/live/Typing.h"
#include "core/internal/Text.h"

namespace gridgames {

void Page::Text::add(const std::string& paragraph, const Ink& ink) {
    for (const std::string& line : split(paragraph, "\n")) {
        body.push_back({line, ink});
    }
    if (!paragraph.empty()) {
        body.emplace_back();
    }
}

Next Page::press(const Key& key) {
    refusal_.clear();
    return take(key);
}

Frame Page::draw(int columns) const {
    const Text page = text();
    Frame frame({SMALLEST_WINDOW.rows, columns});
    frame.write({0, 0}, title_, BOLD_INK);
    const std::vector<std::string> foot =
        split(wrap(refusal_ + page.prompt, SMALLEST_WINDOW.columns), "\n");
    const int lowestFootRow = SMALLEST_WINDOW.rows - static_cast<int>(foot.size());
    int row = std::min(BODY_ROW, lowestFootRow);
    for (const InkedLine& line : page.body) {
        if (row < lowestFootRow) {
            frame.write({row++, 0}, line.text, line.ink);
        }
    }
    for (const std::string& line : foot) {
        frame.placeCursor(cursorAfter({row, 0}, line));
        frame.write({row++, 0}, line);
    }
    if (page.cursor) {
        frame.placeCursor({*page.cursor});
    }
    return frame;
}

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(text.size() + 1, width), ' ');
    return text;
}

bool step(std::size_t& index, std::size_t count, const Key& key) {
    const bool isUp = key.kind == KeyKind::Up || letterOf(key) == 'w';
    const bool isDown = key.kind == KeyKind::Down || letterOf(key) == 's';
    index -= isUp && index > 0 ? 1 : 0;
    index += isDown && index + 1 < count ? 1 : 0;
    return isUp || isDown;
}

}  // namespace gridgames
