#ifdef _WIN32

#include "console/platform/KeyEventsWindows.h"

#include <optional>
#include <set>

#include "core/internal/system/Console.h"

namespace gridgames {
namespace {

std::optional<KeyKind> specialKeyFor(WORD virtualKey) {
    switch (virtualKey) {
        case VK_UP:
            return KeyKind::Up;
        case VK_LEFT:
            return KeyKind::Left;
        case VK_DOWN:
            return KeyKind::Down;
        case VK_RIGHT:
            return KeyKind::Right;
        case VK_RETURN:
            return KeyKind::Enter;
        case VK_BACK:
            return KeyKind::Backspace;
        case VK_ESCAPE:
            return KeyKind::Escape;
        default:
            return std::nullopt;
    }
}

// A drag and the wheel have flags of their own. The second press of a double click is a click too.
bool isClick(const MOUSE_EVENT_RECORD& event) {
    return event.dwButtonState == FROM_LEFT_1ST_BUTTON_PRESSED &&
           (event.dwEventFlags == 0 || event.dwEventFlags == DOUBLE_CLICK) &&
           (event.dwControlKeyState & SHIFT_PRESSED) == 0;
}

// Adds the event's key, or the bytes of its character. `character` holds any first half of one.
void addKeys(const KEY_EVENT_RECORD& event, std::wstring& character, std::vector<Key>& keys) {
    const bool alt = (event.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0;
    const bool ctrl = (event.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
    const wchar_t unit = event.uChar.UnicodeChar == L'\t' ? L' ' : event.uChar.UnicodeChar;
    // A character that is spelled on the number pad comes when Alt is let go. Otherwise Alt or Ctrl
    // makes a shortcut, but both together are AltGr, which types characters.
    const bool isTyped = event.bKeyDown != 0 ? alt == ctrl : event.wVirtualKeyCode == VK_MENU;
    const std::optional<KeyKind> kind = specialKeyFor(event.wVirtualKeyCode);
    if (event.bKeyDown != 0 && unit == L'\f') {
        keys.push_back({KeyKind::Redraw});
    } else if (isTyped && kind) {
        keys.push_back({*kind});
    } else if (isTyped && unit >= L' ') {
        character += unit;
        if (!IS_HIGH_SURROGATE(unit)) {  // A rare character comes in two halves.
            for (const char byte : toUtf8(character)) {
                keys.push_back({KeyKind::Character, byte});
            }
            character.clear();
        }
    }
}

}  // namespace

std::vector<Key> keysIn(const std::vector<INPUT_RECORD>& events) {
    std::vector<Key> keys;
    std::wstring character;
    for (const INPUT_RECORD& event : events) {
        if (event.EventType == WINDOW_BUFFER_SIZE_EVENT) {
            keys.push_back({KeyKind::Redraw});
        }
        if (event.EventType == MOUSE_EVENT && isClick(event.Event.MouseEvent)) {
            const COORD place = event.Event.MouseEvent.dwMousePosition;
            keys.push_back({KeyKind::Click, '\0', "", {place.Y, place.X}});
        }
        // A held key may come as one event with a count.
        for (int repeat = 0;
             event.EventType == KEY_EVENT && repeat < event.Event.KeyEvent.wRepeatCount; ++repeat) {
            addKeys(event.Event.KeyEvent, character, keys);
        }
    }

    std::string text;
    std::set<char> different;
    for (const Key& key : keys) {
        text += key.kind == KeyKind::Character ? key.character : ' ';
        if (key.kind == KeyKind::Character) {
            different.insert(key.character);
        }
    }
    if (different.size() > 4) {
        return {{KeyKind::Paste, '\0', text.substr(0, MAX_LINE_BYTES + 1)}};
    }
    return keys;
}

}  // namespace gridgames

#endif
