#include "support/PseudoTerminal.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace gridgames {
namespace {

// Only a failing test waits this long.
constexpr int PATIENCE_MILLISECONDS = 20000;

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

[[noreturn]] void becomeProgram(Launch launch, int terminal) {
    setpgid(0, 0);
    tcsetpgrp(terminal, getpid());  // So that Ctrl-C and resizes reach it.
    // A test runner may have been started with some of these ignored.
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGTTOU}) {
        std::signal(number, SIG_DFL);
    }
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(terminal, stream);
    }
    execve(launch.command[0].c_str(), pointersTo(launch.command).data(),
           pointersTo(launch.environment).data());
    _exit(127);
}

// Runs the program as a shell runs a job, and reports its number and then each of its statuses.
// The shell outlives it, because macOS takes a terminal away when the process that owns it ends.
[[noreturn]] void becomeShell(const Launch& launch, int terminal, int reports) {
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGTTOU, SIG_IGN);
    const pid_t program = fork();
    if (program == 0) {
        close(reports);
        becomeProgram(launch, terminal);
    }
    int report = program;
    while (write(reports, &report, sizeof report) > 0 && waitpid(program, &report, WUNTRACED) > 0) {
    }
    sleep(PATIENCE_MILLISECONDS / 1000);
    _exit(0);
}

}  // namespace

PseudoTerminal::PseudoTerminal(const Launch& launch) : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
        throw std::runtime_error("cannot open a pseudo-terminal");
    }
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    tcgetattr(slave_, &original_);
    resize(launch.size);
    int ends[2] = {};
    shell_ = pipe(ends) == 0 ? fork() : -1;
    if (shell_ < 0) {
        throw std::runtime_error("cannot start a process");
    }
    if (shell_ == 0) {
        close(master_);
        close(ends[0]);
        becomeShell(launch, slave_, ends[1]);
    }
    close(ends[1]);
    reports_ = ends[0];
    program_ = nextReport();
}

int PseudoTerminal::nextReport() const {
    int report = 0;
    if (read(reports_, &report, sizeof report) != sizeof report) {
        throw std::runtime_error("the shell has gone");
    }
    return report;
}

PseudoTerminal::~PseudoTerminal() {
    if (program_ > 0) {
        kill(program_, SIGKILL);
    }
    kill(shell_, SIGKILL);
    waitpid(shell_, nullptr, 0);
    close(reports_);
    hangUp();
    close(slave_);
}

void PseudoTerminal::type(const std::string& bytes) const {
    if (write(master_, bytes.data(), bytes.size()) != static_cast<ssize_t>(bytes.size())) {
        throw std::runtime_error("cannot type on the pseudo-terminal");
    }
}

void PseudoTerminal::resize(Size size) const {
    winsize window = {};
    window.ws_row = static_cast<unsigned short>(size.rows);
    window.ws_col = static_cast<unsigned short>(size.columns);
    ioctl(master_, TIOCSWINSZ, &window);
}

void PseudoTerminal::signal(int signalNumber) const {
    if (program_ <= 0) {
        throw std::logic_error("the program has already ended");
    }
    kill(program_, signalNumber);
}

void PseudoTerminal::hangUp() {
    if (master_ >= 0) {
        close(master_);
    }
    master_ = -1;
}

bool PseudoTerminal::readMore(int milliseconds) {
    pollfd waiting = {master_, POLLIN, 0};
    char bytes[4096];
    const ssize_t count =
        poll(&waiting, 1, milliseconds) == 1 ? read(master_, bytes, sizeof bytes) : 0;
    if (count > 0) {
        output_.append(bytes, static_cast<std::size_t>(count));
    }
    return count > 0;
}

bool PseudoTerminal::waitForScreen(const std::string& text) {
    while (screen().find(text) == std::string::npos) {
        if (!readMore(PATIENCE_MILLISECONDS)) {
            return false;
        }
    }
    return true;
}

bool PseudoTerminal::waitForOutput(const std::string& text) {
    while (output_.find(text) == std::string::npos) {
        if (!readMore(PATIENCE_MILLISECONDS)) {
            return false;
        }
    }
    return true;
}

int PseudoTerminal::waitForExit() {
    pollfd report = {reports_, POLLIN, 0};
    for (int waited = 0; poll(&report, 1, 0) == 0;) {
        waited += readMore(10) ? 0 : 10;
        if (waited > PATIENCE_MILLISECONDS) {
            throw std::runtime_error("the program neither ended nor stopped");
        }
    }
    const int status = nextReport();
    program_ = WIFSTOPPED(status) ? program_ : -1;
    while (readMore(0)) {
    }
    return status;
}

// Obeys the three escape codes that move text about: go to, clear, and switch screens.
std::string PseudoTerminal::screen() const {
    constexpr std::size_t ROWS = 24;
    constexpr std::size_t ROW_BYTES = 200;
    std::string cells(ROWS * ROW_BYTES, ' ');
    std::size_t cursor = cells.size();
    for (std::size_t index = 0; index < output_.size(); ++index) {
        if (output_[index] != '\x1B') {
            if (cursor < cells.size()) {
                cells[cursor++] = output_[index];
            }
            continue;
        }
        const std::size_t end = output_.find_first_of("HJhlm", index);
        if (end == std::string::npos) {
            break;
        }
        const std::string code = output_.substr(index + 2, end - index - 1);
        if (code == "2J" || code == "?1049l") {
            cells.assign(cells.size(), ' ');
            cursor = cells.size();
        } else if (code.back() == 'H' && code != "H") {
            const std::size_t column = std::stoul(code.substr(code.find(';') + 1));
            cursor = (std::stoul(code) - 1) * ROW_BYTES + column - 1;
        }
        index = end;
    }
    return cells;
}

bool PseudoTerminal::isRestored() const {
    termios now = {};
    tcgetattr(slave_, &now);
    const std::string leaving = "\x1B[0m\x1B[?25h\x1B[?1049l";
    const std::size_t left = output_.rfind(leaving);
    // macOS sets PENDIN by itself when a terminal goes back to reading whole lines.
    return (now.c_lflag | PENDIN) == (original_.c_lflag | PENDIN) &&
           now.c_iflag == original_.c_iflag && left != std::string::npos &&
           output_.find('\x1B', left + leaving.size()) == std::string::npos;
}

}  // namespace gridgames
