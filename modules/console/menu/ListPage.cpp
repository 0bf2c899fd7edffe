#include "console/menu/ListPage.h"

#include <algorithm>
#include <utility>

#include "console/live/Palette.h"
#include "console/live/Screen.h"
#include "console/live/Typing.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr std::size_t ENTRIES_SHOWN = 15;
constexpr int NUMBER_COLUMN = 6;

}  // namespace

ListPage::ListPage(const GameInfo& info, std::vector<MenuEntry> entries)
    : Page(info), entries_(std::move(entries)) {}

std::size_t ListPage::firstShown() const {
    return chosen_ - chosen_ % ENTRIES_SHOWN;
}

Next ListPage::take(const Key& key) {
    const char letter = letterOf(key);
    std::size_t picked = entries_.size();
    if (key.kind == KeyKind::Escape || letter == 'm' || letter == 'q') {
        return {letter == 'q' ? Go::Quit : Go::Back};
    }
    const auto row = static_cast<std::size_t>(key.place.row - BODY_ROW);
    if (key.kind == KeyKind::Enter) {
        picked = chosen_;
    } else if (key.kind == KeyKind::Click && row < ENTRIES_SHOWN) {
        picked = firstShown() + row;
    } else if (isDigit(letter)) {
        picked = static_cast<std::size_t>(letter == '0' ? 9 : letter - '1');
    }
    step(chosen_, entries_.size(), key);
    if (picked >= entries_.size()) {
        return {};
    }
    chosen_ = picked;
    return entries_[chosen_].next;
}

Page::Text ListPage::text() const {
    const std::size_t end = std::min(entries_.size(), firstShown() + ENTRIES_SHOWN);
    Text page;
    for (std::size_t index = firstShown(); index < end; ++index) {
        const MenuEntry& entry = entries_[index];
        const std::string number = index < 10 ? std::to_string((index + 1) % 10) : " ";
        const Ink usual = entry.next.go == Go::Nowhere ? DIM_INK : Ink();
        page.body.push_back({padded(index == chosen_ ? "   >" : "", NUMBER_COLUMN) + number + "  " +
                                 padded(entry.label, 25) + entry.about,
                             index == chosen_ ? BOLD_INK : usual});
    }
    page.body.push_back({end < entries_.size() ? "         (more below)" : "", DIM_INK});
    page.add("Press a number, or use the arrows and Enter, or click. Esc goes back; q quits.\n" +
             std::string(HOW_TO_SELECT));
    page.cursor = {BODY_ROW + static_cast<int>(chosen_ - firstShown()), NUMBER_COLUMN};
    return page;
}

}  // namespace gridgames
