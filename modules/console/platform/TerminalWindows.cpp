// Terminal.h for Windows. It uses the console's own functions, because older consoles print escape
// codes instead of obeying them.
#ifdef _WIN32

#include <deque>

#include "console/platform/KeyEventsWindows.h"
#include "console/platform/System.h"
#include "console/platform/Terminal.h"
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
        // Unless we take the mouse, Windows Terminal sends arrows for the wheel. The last flag
        // turns QuickEdit off for that, where the original mode can turn it on again.
        SetConsoleMode(input_, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT |
                                   (original.inputMode & ENABLE_EXTENDED_FLAGS));
        SetConsoleMode(screen_, 0);  // No wrapping, so the last column never scrolls the screen.
        SetConsoleActiveScreenBuffer(screen_);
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

    void showCursor(bool isShown) const {
        const CONSOLE_CURSOR_INFO cursor = {25,
                                            isShown ? TRUE : FALSE};  // A quarter of the height.
        SetConsoleCursorInfo(screen_, &cursor);
    }

    Key waitForKey() {
        while (waiting_.empty()) {
            const std::vector<Key> keys = keysIn(readBurst());
            waiting_.assign(keys.begin(), keys.end());
        }
        Key key = waiting_.front();
        waiting_.pop_front();
        return key;
    }

private:
    // Sleeps until there is an event, and gives all that follow it within a moment, so that a paste
    // is seen whole even if it comes in pieces.
    std::vector<INPUT_RECORD> readBurst() const {
        constexpr DWORD MOMENT = 10;  // Milliseconds. A held key repeats three times slower.
        constexpr std::size_t MOST_EVENTS = 100'000;
        std::vector<INPUT_RECORD> events;
        do {
            INPUT_RECORD event = {};
            DWORD count = 0;
            if (ReadConsoleInputW(input_, &event, 1, &count) == 0) {
                throw IoError(CONSOLE_GONE);
            }
            events.push_back(event);
            // A mouse that keeps moving must not hold a key back.
        } while (events.back().EventType == KEY_EVENT && events.size() < MOST_EVENTS &&
                 WaitForSingleObject(input_, MOMENT) == WAIT_OBJECT_0);
        return events;
    }

    HANDLE input_;
    WORD plain_;
    HANDLE screen_;
    std::deque<Key> waiting_;
};

bool canDrawLive() {
    return environmentVariable("TERM") != "dumb";
}

Size windowSize() {
    const SMALL_RECT window = activeScreenInfo().srWindow;
    return {window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

Terminal::Terminal() : device_(std::make_unique<Device>()) {}

Terminal::~Terminal() = default;

void Terminal::clear() {
    device_->clear();
}

void Terminal::draw(const std::vector<Patch>& patches, Position cursor) {
    device_->showCursor(false);
    for (const Patch& patch : patches) {
        device_->draw(patch);
    }
    device_->draw({cursor, ""});
    device_->showCursor(true);
}

Key Terminal::waitForKey() {
    return device_->waitForKey();
}

}  // namespace gridgames

#endif
