#include "console/platform/KeyEventsWindows.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

INPUT_RECORD keyEvent(wchar_t unit, WORD virtualKey = 0, DWORD modifiers = 0, BOOL isDown = TRUE) {
    INPUT_RECORD event = {KEY_EVENT, {}};
    event.Event.KeyEvent = {isDown, 1, virtualKey, 0, {unit}, modifiers};
    return event;
}

std::vector<Key> keysOf(const std::wstring& text) {
    std::vector<INPUT_RECORD> events;
    for (const wchar_t unit : text) {
        const WORD virtualKey = unit == L'\r' ? VK_RETURN : 0;
        events.push_back(keyEvent(unit, virtualKey));
        events.push_back(keyEvent(unit, virtualKey, 0, FALSE));
    }
    return keysIn(events);
}

TEST(KeyEventsWindows, ALetterSpelledOnTheNumberPadArrivesWhenAltIsLetGo) {
    const std::vector<Key> keys =
        keysIn({keyEvent(0, VK_MENU, LEFT_ALT_PRESSED), keyEvent(0, VK_NUMPAD1, LEFT_ALT_PRESSED),
                keyEvent(0, VK_DOWN, LEFT_ALT_PRESSED), keyEvent(0xE9, VK_MENU, 0, FALSE)});
    ASSERT_EQ(keys.size(), 2U);
    EXPECT_EQ((std::string{keys[0].character, keys[1].character}), "é");
}

TEST(KeyEventsWindows, ShortcutsAndTheWheelAreNoKeysButCtrlLRedraws) {
    EXPECT_THAT(keysIn({keyEvent(L'd', 'D', LEFT_ALT_PRESSED), {MOUSE_EVENT, {}}}), IsEmpty());
    EXPECT_EQ(keysIn({keyEvent(L'\f', 'L', LEFT_CTRL_PRESSED)}).at(0).kind, KeyKind::Redraw);
}

TEST(KeyEventsWindows, ManyDifferentCharactersAtOnceAreAPaste) {
    const std::vector<Key> keys = keysOf(L"password and\ra sad dog");
    ASSERT_EQ(keys.size(), 1U);
    EXPECT_EQ(keys[0].kind, KeyKind::Paste);
    EXPECT_EQ(keys[0].text, "password and a sad dog");
    EXPECT_EQ(keysOf(L"wwwwwwwasd").size(), 10U);
    EXPECT_EQ(keysOf(L"9 4\r").back().kind, KeyKind::Enter);
}

TEST(KeyEventsWindows, OnlyAPressOfTheLeftButtonIsAClick) {
    const auto mouse = [](DWORD buttons, DWORD flags) {
        INPUT_RECORD event = {};
        event.EventType = MOUSE_EVENT;
        event.Event.MouseEvent = {{11, 2}, buttons, 0, flags};
        return event;
    };
    const std::vector<Key> keys =
        keysIn({mouse(1, 0), mouse(0, 0), mouse(1, MOUSE_MOVED), mouse(2, 0),
                mouse(1, MOUSE_WHEELED), mouse(1, DOUBLE_CLICK)});
    ASSERT_EQ(keys.size(), 2U);
    EXPECT_EQ(keys[0].kind, KeyKind::Click);
    EXPECT_EQ(keys[1].place, (Position{2, 11}));
}

}  // namespace
}  // namespace gridgames
