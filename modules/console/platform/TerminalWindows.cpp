// Terminal.h for Windows. It draws by escape codes where the console obeys them, and by the
// console's own functions on older ones.
#ifdef _WIN32

#include <deque>

#include "console/platform/EscapeCodes.h"
#include "console/platform/KeyEventsWindows.h"
#include "console/platform/Terminal.h"
#include "core/Errors.h"
#include "core/internal/system/System.h"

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

// Only an escape code gives real black in Windows Terminal: it takes the attributes that it reports
// for "the user's own colours", whatever those are. Wine accepts the mode and then prints the
// codes, so the test is whether one moves the cursor.
bool turnOnEscapeCodes(HANDLE screen) {
    constexpr DWORD ESCAPE_CODES = 4;  // ENABLE_VIRTUAL_TERMINAL_PROCESSING, which old MinGW lacks.
    DWORD written = 0;
    CONSOLE_SCREEN_BUFFER_INFO info = {};
    return SetConsoleMode(screen, ENABLE_PROCESSED_OUTPUT | ESCAPE_CODES) != 0 &&
           WriteConsoleW(screen, L"\x1B[0m", 4, &written, nullptr) != 0 &&
           GetConsoleScreenBufferInfo(screen, &info) != 0 && info.dwCursorPosition.X == 0;
}

// Windows has red and blue the other way round.
int attributeOf(Colour colour) {
    const int number = static_cast<int>(colour);
    return (number & 0b1010) | (number & 1) << 2 | (number & 4) >> 2;
}

WORD attributesFor(const Ink& ink, WORD plain) {
    if (!ink.colours) {
        // Grey shows on any background. No colour is sure to be stronger than the user's own.
        return ink.weight == Weight::Dim
                   ? static_cast<WORD>((plain & 0xF0) | attributeOf(Colour::Grey))
                   : plain;
    }
    // Here too, black and white may stand for the user's own colours. So the night is blue.
    Colours colours = *ink.colours;
    if (colours.ground == Colour::Black) {
        colours.ground = Colour::Blue;
        colours.text = colours.text == Colour::White ? Colour::BrightWhite : colours.text;
        colours.text = colours.text == Colour::Grey ? Colour::Cyan : colours.text;
    }
    return static_cast<WORD>(attributeOf(colours.ground) << 4 | attributeOf(colours.text));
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
        obeysEscapeCodes_ = turnOnEscapeCodes(screen_);
        if (!obeysEscapeCodes_) {
            SetConsoleMode(screen_,
                           0);  // No wrapping, so the last column never scrolls the screen.
        }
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

    void draw(const std::vector<Patch>& patches, Cursor cursor) const {
        if (obeysEscapeCodes_) {
            write(escapeCodesFor(patches, cursor));
            return;
        }
        showCursor(false);
        for (const Patch& patch : patches) {
            // This fails if the window has just shrunk. The resize event then brings a fresh frame.
            if (goTo(patch.start)) {
                SetConsoleTextAttribute(screen_, attributesFor(patch.ink, plain_));
                write(patch.text);
            }
        }
        goTo(cursor.place);
        showCursor(cursor.isShown);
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
    void write(const std::string& text) const {
        const std::wstring wide = toWide(text);
        DWORD written = 0;
        WriteConsoleW(screen_, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
    }

    bool goTo(Position place) const {
        const COORD cell = {static_cast<SHORT>(place.column), static_cast<SHORT>(place.row)};
        return SetConsoleCursorPosition(screen_, cell) != 0;
    }

    void showCursor(bool isShown) const {
        constexpr DWORD PERCENT_OF_HEIGHT = 25;
        const CONSOLE_CURSOR_INFO cursor = {PERCENT_OF_HEIGHT, isShown ? TRUE : FALSE};
        SetConsoleCursorInfo(screen_, &cursor);
    }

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
    bool obeysEscapeCodes_ = false;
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

void Terminal::draw(const std::vector<Patch>& patches, Cursor cursor) {
    device_->draw(patches, cursor);
}

Key Terminal::waitForKey() {
    return device_->waitForKey();
}

}  // namespace gridgames

#endif
