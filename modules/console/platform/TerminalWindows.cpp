// Terminal.h for Windows. It uses the console's own functions, because older consoles print escape
// codes instead of obeying them.
#ifdef _WIN32

#include <deque>

#include "console/platform/Terminal.h"
#include "console/platform/WindowsText.h"
#include "core/Errors.h"

namespace gridgames {
namespace {

constexpr const char* CONSOLE_GONE = "input ended before the game did: the console went away";

// Ctrl-C calls a handler that takes no argument of ours, so what it must restore is the program's
// one global variable.
struct {
    DWORD inputMode = 0;
    HANDLE screen = nullptr;
} original;

void restoreConsole() {
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), original.inputMode);
    SetConsoleActiveScreenBuffer(original.screen);
}

BOOL WINAPI onControlEvent(DWORD /*event*/) {
    restoreConsole();
    return FALSE;  // Windows goes on to end the program.
}

// The screen that is in view now. Standard output will not do: it may mean the first screen, or
// whichever is in view at the time of use.
HANDLE openActiveScreen() {
    return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       nullptr, OPEN_EXISTING, 0, nullptr);
}

CONSOLE_SCREEN_BUFFER_INFO activeScreenInfo() {
    HANDLE screen = openActiveScreen();
    CONSOLE_SCREEN_BUFFER_INFO info = {};
    GetConsoleScreenBufferInfo(screen, &info);
    CloseHandle(screen);
    return info;
}

WORD attributesFor(Style style, WORD plain) {
    const auto onBackground = [plain](int colour) {
        return static_cast<WORD>((plain & 0xF0) | colour);
    };
    // Bright colours suit a dark background, and dark ones a light background.
    const int contrast = (plain & BACKGROUND_INTENSITY) != 0 ? 0 : FOREGROUND_INTENSITY;
    switch (style) {
        case Style::Dim:
        case Style::Grey:
            return onBackground(FOREGROUND_INTENSITY);
        case Style::Bold:
            return static_cast<WORD>(plain | contrast);
        case Style::Red:
            return onBackground(FOREGROUND_RED | contrast);
        case Style::Green:
            return onBackground(FOREGROUND_GREEN | contrast);
        case Style::Yellow:
            return onBackground(FOREGROUND_RED | FOREGROUND_GREEN | contrast);
        case Style::Cyan:
            return onBackground(FOREGROUND_GREEN | FOREGROUND_BLUE | contrast);
        case Style::Plain:
            break;
    }
    return plain;
}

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

}  // namespace

class Terminal::Device {
public:
    Device()
        : input_(GetStdHandle(STD_INPUT_HANDLE)),
          plain_(activeScreenInfo().wAttributes),
          screen_(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                            FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                            CONSOLE_TEXTMODE_BUFFER, nullptr)) {
        if (screen_ == INVALID_HANDLE_VALUE || GetConsoleMode(input_, &original.inputMode) == 0) {
            throw IoError("cannot set up the console; try --plain");
        }
        original.screen = openActiveScreen();
        SetConsoleCtrlHandler(onControlEvent, TRUE);
        SetConsoleMode(input_, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
        SetConsoleMode(screen_, 0);  // No wrapping, so the last column never scrolls the screen.
        SetConsoleActiveScreenBuffer(screen_);
        const CONSOLE_CURSOR_INFO hidden = {1, FALSE};
        SetConsoleCursorInfo(screen_, &hidden);
    }

    ~Device() {
        restoreConsole();
        SetConsoleCtrlHandler(onControlEvent, FALSE);
        CloseHandle(screen_);
        CloseHandle(original.screen);
    }

    void clear() const {
        const COORD size = activeScreenInfo().dwSize;
        const auto cells = static_cast<DWORD>(size.X * size.Y);
        DWORD written = 0;
        FillConsoleOutputCharacterW(screen_, L' ', cells, {0, 0}, &written);
        FillConsoleOutputAttribute(screen_, plain_, cells, {0, 0}, &written);
        SetConsoleCursorPosition(screen_, {0, 0});  // Scrolls the top into view.
    }

    void draw(const Patch& patch) const {
        const COORD start = {static_cast<SHORT>(patch.start.column),
                             static_cast<SHORT>(patch.start.row)};
        // This fails if the window has just shrunk. The resize event then brings a fresh frame.
        if (SetConsoleCursorPosition(screen_, start) != 0) {
            const std::wstring text = toWide(patch.text);
            DWORD written = 0;
            SetConsoleTextAttribute(screen_, attributesFor(patch.style, plain_));
            WriteConsoleW(screen_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
        }
    }

    std::optional<Key> waitForKey() {
        while (waiting_.empty()) {
            INPUT_RECORD event = {};
            DWORD count = 0;
            if (ReadConsoleInputW(input_, &event, 1, &count) == 0) {
                throw IoError(CONSOLE_GONE);
            }
            if (event.EventType == WINDOW_BUFFER_SIZE_EVENT) {
                return std::nullopt;
            }
            if (event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown != 0) {
                // A held key may come as one event with a count.
                for (int repeat = 0; repeat < event.Event.KeyEvent.wRepeatCount; ++repeat) {
                    queueKey(event.Event.KeyEvent);
                }
            }
        }
        const Key key = waiting_.front();
        waiting_.pop_front();
        return key;
    }

private:
    void queueKey(const KEY_EVENT_RECORD& event) {
        const bool alt = (event.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0;
        const bool ctrl = (event.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
        if (alt != ctrl) {
            return;  // A shortcut. Both together are AltGr, which types characters.
        }
        if (const std::optional<KeyKind> kind = specialKeyFor(event.wVirtualKeyCode)) {
            waiting_.push_back({*kind});
            return;
        }
        const wchar_t unit = event.uChar.UnicodeChar == L'\t' ? L' ' : event.uChar.UnicodeChar;
        if (unit < L' ') {
            return;
        }
        character_ += unit;
        if (!IS_HIGH_SURROGATE(unit)) {  // A rare character comes in two halves.
            for (const char byte : toUtf8(character_)) {
                waiting_.push_back({KeyKind::Character, byte});
            }
            character_.clear();
        }
    }

    HANDLE input_;
    WORD plain_;
    HANDLE screen_;
    std::wstring character_;
    std::deque<Key> waiting_;
};

Size windowSize() {
    const SMALL_RECT window = activeScreenInfo().srWindow;
    return {window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

Terminal::Terminal() : device_(std::make_unique<Device>()) {}

Terminal::~Terminal() = default;

void Terminal::clear() {
    device_->clear();
}

void Terminal::draw(const std::vector<Patch>& patches) {
    for (const Patch& patch : patches) {
        device_->draw(patch);
    }
}

std::optional<Key> Terminal::waitForKey() {
    return device_->waitForKey();
}

}  // namespace gridgames

#endif
