#include "console/menu/OpenPage.h"

#include <algorithm>

#include "console/live/Palette.h"
#include "console/live/Typing.h"
#include "core/internal/RecordOutline.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"
#include "core/internal/system/Files.h"

namespace gridgames {
namespace {

constexpr std::size_t FILES_SHOWN = 15;
constexpr std::size_t FIRST_LINES = 1024;  // Bytes enough to tell which game wrote a record.

}  // namespace

OpenPage::OpenPage(const GameInfo& info) : Page(info) {
    for (const std::string& name : filesIn(".")) {
        if (name[0] != '.' &&
            outlineOf(bytesIfAny(name, FIRST_LINES)).game == lowerCase(info.name)) {
            files_.push_back(name);
        }
    }
}

Next OpenPage::take(const Key& key) {
    if (key.kind == KeyKind::Escape) {
        return {Go::Back};
    }
    if (key.kind == KeyKind::Enter && !trim(typed_).empty()) {
        return {Go::Play, {Source::File, {}, {}, fileMeantBy(trim(typed_))}};
    }
    const auto row = static_cast<std::size_t>(key.place.row - BODY_ROW);
    const std::size_t clicked = chosen_ - chosen_ % FILES_SHOWN + row;
    if (key.kind == KeyKind::Click && row < FILES_SHOWN && clicked < files_.size()) {
        chosen_ = clicked;
        typed_ = files_[chosen_];
    } else if ((key.kind == KeyKind::Up || key.kind == KeyKind::Down) && !files_.empty()) {
        step(chosen_, typed_.empty() ? 0 : files_.size(), key);  // The first press takes the first.
        typed_ = files_[chosen_];
    } else {
        editLine(typed_, key);
    }
    return {};
}

Page::Text OpenPage::text() const {
    const std::size_t first = chosen_ - chosen_ % FILES_SHOWN;
    const std::size_t end = std::min(files_.size(), first + FILES_SHOWN);
    Text page;
    for (std::size_t index = first; index < end; ++index) {
        const bool isTyped = files_[index] == typed_;
        page.body.push_back({(isTyped ? "   >  " : "      ") + printable(files_[index]),
                             isTyped ? BOLD_INK : Ink()});
    }
    page.body.push_back({end < files_.size() ? "      (more below)" : "", DIM_INK});
    page.add(files_.empty()
                 ? "This folder has no saved game. Type the path of one that is elsewhere."
                 : "Choose with the arrows or a click, or type the path of any saved game.");
    page.prompt = promptLine("Open the file (Esc cancels): ", typed_);
    return page;
}

}  // namespace gridgames
