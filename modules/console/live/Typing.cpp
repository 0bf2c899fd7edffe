#include "console/live/Typing.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Console.h"

namespace gridgames {
namespace {

constexpr int LINE_WIDTH = 80;

}  // namespace

char letterOf(const Key& key) {
    return lowerCase({key.character})[0];
}

void editLine(std::string& typed, const Key& key) {
    if (key.kind == KeyKind::Character || key.kind == KeyKind::Paste) {
        typed += key.kind == KeyKind::Paste ? key.text : std::string{key.character};
        typed.resize(std::min(typed.size(), MAX_LINE_BYTES + 1));
    } else if (key.kind == KeyKind::Backspace && !typed.empty()) {
        while (typed.size() > 1 && continuesCharacter(typed.back())) {
            typed.pop_back();
        }
        typed.pop_back();
    }
}

std::string promptLine(const std::string& prompt, std::string typed) {
    const std::size_t room = LINE_WIDTH - std::min<std::size_t>(prompt.size() + 1, 70);
    while (typed.size() > room || continuesCharacter(typed[0])) {
        typed.erase(0, typed.size() > room ? typed.size() - room : 1);
    }
    return prompt + typed + '_';
}

Cursor cursorAfter(Position start, const std::string& line) {
    const bool isPrompt = !line.empty() && line.back() == '_';
    return {{start.row,
             std::min(start.column + screenWidth(line) - (isPrompt ? 1 : 0), LINE_WIDTH - 1)},
            isPrompt};
}

}  // namespace gridgames
