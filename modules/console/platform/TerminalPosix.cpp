// Terminal.h for Linux and macOS: termios for the keys, escape codes for the drawing.
#ifndef _WIN32

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "console/platform/EscapeCodes.h"
#include "console/platform/KeyDecoder.h"
#include "console/platform/Terminal.h"
#include "core/Errors.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

// Mode 1049 is a screen of our own, and 2004 marks pasted text. 1000 and 1006 report the mouse:
// without them, a terminal sends arrows for the wheel.
constexpr const char* ENTER_OWN_SCREEN = "\x1B[?1049h\x1B[?2004h\x1B[?1000h\x1B[?1006h";
constexpr const char* LEAVE_OWN_SCREEN =
    "\x1B[?1006l\x1B[?1000l\x1B[?2004l\x1B[0m\x1B[?25h\x1B[?1049l";
constexpr const char* TERMINAL_GONE = "input ended before the game did: the terminal went away";

// A signal handler may interrupt any code, so it can safely do very little. This one writes the
// signal's number into a pipe, and waitForKey() acts on it later. A handler takes no other
// argument, which is why the pipe has to be the program's one global variable.
int signalPipe[2] = {-1, -1};

void noteSignal(int signalNumber) {
    const int savedErrno = errno;
    const auto byte = static_cast<char>(signalNumber);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &byte, 1);
    errno = savedErrno;
}

// Gives false if the terminal is gone. It gives up on a terminal that has stopped reading as soon
// as a signal arrives: every signal ends the program or redraws the screen, so nothing is missed.
bool send(const std::string& bytes) {
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    return written >= 0 || errno == EINTR;
}

std::optional<Size> reportedSize() {
    winsize size = {};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
        return std::nullopt;
    }
    return Size{size.ws_row, size.ws_col};
}

}  // namespace

class Terminal::Device {
public:
    Device() {
        if (tcgetattr(STDIN_FILENO, &original_) != 0 || pipe(signalPipe) != 0) {
            throw IoError("cannot set up the terminal; try --plain");
        }
        fcntl(signalPipe[0], F_SETFL, O_NONBLOCK);
        fcntl(signalPipe[1], F_SETFL, O_NONBLOCK);
        takeOver();
    }

    ~Device() {
        giveBack();
        // A signal that came too late for waitForKey() still has its usual effect.
        while (const int signalNumber = nextSignal()) {
            raise(signalNumber);
        }
        close(signalPipe[0]);
        close(signalPipe[1]);
    }

    Key waitForKey() {
        while (true) {
            const Event event = waitForEvent();
            if (event == Event::Signal) {
                obeySignal(nextSignal());
                return {KeyKind::Redraw};
            }
            const std::optional<Key> key =
                event == Event::Pause ? decoder_.pause() : decoder_.feed(readByte());
            if (key) {
                return *key;
            }
        }
    }

private:
    enum class Event { Byte, Signal, Pause };

    struct WatchedSignal {
        int number;
        struct sigaction previous;
    };

    void takeOver() {
        // In the background this stops the program until `fg`. That must come before the handlers,
        // or `kill` could not end the stopped program.
        tcdrain(STDIN_FILENO);
        tcgetattr(STDIN_FILENO, &original_);
        for (WatchedSignal& watched : signals_) {
            sigaction(watched.number, nullptr, &watched.previous);
            struct sigaction action = {};
            action.sa_handler = noteSignal;
            if (watched.previous.sa_handler != SIG_IGN) {  // As under nohup.
                sigaction(watched.number, &action, nullptr);
            }
        }
        readSingleKeys();
        send(ENTER_OWN_SCREEN);
    }

    void readSingleKeys() const {
        termios singleKeys = original_;
        singleKeys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
        // Without ICRNL a pasted CRLF can be told from two Enters. Without IXON, Ctrl-S does not
        // freeze the screen of a player who meant s.
        singleKeys.c_iflag &= ~static_cast<tcflag_t>(ICRNL | IXON);
        singleKeys.c_cc[VMIN] = 1;
        singleKeys.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &singleKeys);  // TCSANOW keeps keys that were typed ahead.
    }

    void giveBack() {
        tcsetattr(STDIN_FILENO, TCSANOW, &original_);
        send(LEAVE_OWN_SCREEN);
        for (const WatchedSignal& watched : signals_) {
            sigaction(watched.number, &watched.previous, nullptr);
        }
    }

    Event waitForEvent() const {
        while (true) {
            fd_set ready;
            FD_ZERO(&ready);
            FD_SET(STDIN_FILENO, &ready);
            FD_SET(signalPipe[0], &ready);
            const std::optional<int> patience = decoder_.patience();
            const int microseconds = patience.value_or(0) % 1000 * 1000;
            timeval gap = {patience.value_or(0) / 1000, microseconds};
            const int count =
                select(signalPipe[0] + 1, &ready, nullptr, nullptr, patience ? &gap : nullptr);
            if (count == 0) {
                return Event::Pause;
            }
            if (count > 0) {
                return FD_ISSET(signalPipe[0], &ready) ? Event::Signal : Event::Byte;
            }
            if (errno != EINTR) {
                throw IoError(TERMINAL_GONE);
            }
        }
    }

    // Gives a zero byte, which is no key, if a signal got in the way.
    static char readByte() {
        char byte = 0;
        const ssize_t count = read(STDIN_FILENO, &byte, 1);
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
            throw IoError(TERMINAL_GONE);
        }
        return byte;
    }

    // Gives 0 if no signal is waiting.
    static int nextSignal() {
        char byte = 0;
        return read(signalPipe[0], &byte, 1) == 1 ? byte : 0;
    }

    void obeySignal(int signalNumber) {
        if (signalNumber == SIGCONT) {
            readSingleKeys();  // A shell may have changed the settings while the program was
                               // stopped.
        } else if (signalNumber != SIGWINCH) {
            giveBack();
            raise(signalNumber);  // Ends the program or, for Ctrl-Z, returns after `fg`.
            takeOver();
        }
    }

    termios original_ = {};
    KeyDecoder decoder_;
    WatchedSignal signals_[7] = {{SIGINT, {}},  {SIGTERM, {}}, {SIGHUP, {}},  {SIGQUIT, {}},
                                 {SIGTSTP, {}}, {SIGCONT, {}}, {SIGWINCH, {}}};
};

// The run panes of CLion and Xcode have neither a type nor a size, and print escape codes as text.
bool canDrawLive() {
    const std::string type = environmentVariable("TERM");
    return type != "dumb" && (!type.empty() || reportedSize());
}

Size windowSize() {
    return reportedSize().value_or(Size{24, 80});  // The customary size, as on a serial line.
}

Terminal::Terminal() : device_(std::make_unique<Device>()) {}

Terminal::~Terminal() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Windows it needs the device.
void Terminal::clear() {
    send("\x1B[0m\x1B[H\x1B[2J");
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Windows it needs the device.
void Terminal::draw(const std::vector<Patch>& patches, Cursor cursor) {
    // One write for the whole frame, so that the terminal never shows half of it.
    if (!send(escapeCodesFor(patches, cursor))) {
        throw IoError(TERMINAL_GONE);
    }
}

Key Terminal::waitForKey() {
    return device_->waitForKey();
}

}  // namespace gridgames

#endif
