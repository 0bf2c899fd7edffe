// Process.h for Linux and macOS.
#ifndef _WIN32

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "check_homework/run/Crashes.h"
#include "check_homework/run/Process.h"
#include "core/Errors.h"

namespace checker {
namespace {

volatile std::sig_atomic_t interrupt = 0;  // A signal handler can reach nothing but a global.

void limit(int resource, std::size_t most) {
    const rlimit both = {most, most};
    setrlimit(resource, &both);
}

// Returns only if that fails.
void become(Command command, int input, int output) {
    setsid();  // One signal then ends it with all its children, and it has no terminal to write on.
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // Even if we are killed without a chance to tidy up.
#endif
    constexpr std::size_t MOST_FILE_BYTES = 64'000'000;
    limit(RLIMIT_AS, command.limits.memoryBytes);
    limit(RLIMIT_FSIZE, MOST_FILE_BYTES);
    limit(RLIMIT_CORE, 0);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    for (const Variable& variable : command.environment) {
        setenv(variable.name.c_str(), variable.value.c_str(), 1);
    }
    std::vector<char*> words(command.words.size() + 1, nullptr);
    for (std::size_t index = 0; index < command.words.size(); ++index) {
        words[index] = command.words[index].data();
    }
    if (chdir(command.folder.c_str()) == 0) {
        execvp(words[0], words.data());
    }
}

std::string causeOf(int signalNumber) {
    switch (signalNumber) {
        case SIGSEGV:
        case SIGBUS:
            return BAD_MEMORY;
        case SIGABRT:
            return ABORTED;
        case SIGFPE:
            return DIVIDED_BY_ZERO;
        case SIGILL:
        case SIGTRAP:
            return NO_RETURN;
        default:
            return std::string("the system ended it: ") + strsignal(signalNumber);
    }
}

}  // namespace

class Pipe {
public:
    Pipe() {
        if (pipe(ends_) != 0) {
            throw gridgames::IoError(std::string("cannot make a pipe: ") + std::strerror(errno));
        }
        fcntl(ends_[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends_[1], F_SETFD, FD_CLOEXEC);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(ends_[0]);
        closeWriter();
    }

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }

    void closeWriter() {
        if (ends_[1] >= 0) {
            close(ends_[1]);
        }
        ends_[1] = -1;
    }

    std::size_t bytesWaiting() const {
        int count = 0;
        ioctl(ends_[0], FIONREAD, &count);
        return static_cast<std::size_t>(count);
    }

private:
    int ends_[2] = {-1, -1};
};

struct Process::Handles {
    Pipe input;  // We keep both ends, to see how much is still in it.
    Pipe output;
    pid_t child = -1;
};

Process::Process(const Command& command) : handles_(std::make_unique<Handles>()) {
    Pipe failure;  // Starting the program closes it. Otherwise it brings the reason.
    handles_->child = fork();
    int error = errno;
    if (handles_->child == 0) {
        become(command, handles_->input.reader(), handles_->output.writer());
        error = errno;
        _exit(write(failure.writer(), &error, sizeof error) > 0 ? 126 : 127);
    }
    failure.closeWriter();
    if (handles_->child > 0) {
        if (::read(failure.reader(), &error, sizeof error) <= 0) {
            return;
        }
        waitpid(handles_->child, nullptr, 0);
    }
    throw gridgames::IoError("cannot start " + command.words[0] + ": " + std::strerror(error));
}

Process::~Process() {
    kill(-handles_->child, SIGKILL);
    waitpid(handles_->child, nullptr, 0);
}

void Process::type(const std::string& bytes) {
    if (write(handles_->input.writer(), bytes.data(), bytes.size()) < 0) {
        throw gridgames::IoError(std::string("cannot type to a program: ") + std::strerror(errno));
    }
}

bool Process::hasTakenInput() const {
    return handles_->input.bytesWaiting() == 0;
}

std::string Process::read() {
    std::string bytes(handles_->output.bytesWaiting(), '\0');
    const ssize_t count =
        bytes.empty() ? 0 : ::read(handles_->output.reader(), bytes.data(), bytes.size());
    return bytes.substr(0, count < 0 ? 0 : static_cast<std::size_t>(count));
}

// WNOWAIT leaves its number taken, so that the destructor cannot hit some other program.
std::optional<Exit> Process::exit() {
    siginfo_t info = {};
    waitid(P_PID, static_cast<id_t>(handles_->child), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) {
        return std::nullopt;
    }
    return Exit{info.si_status, info.si_code == CLD_EXITED ? "" : causeOf(info.si_status)};
}

void catchInterrupts() {
    std::signal(SIGCHLD, SIG_DFL);  // If our parent had it ignored, no child could be waited for.
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(signalNumber, [](int number) { interrupt = number; }) == SIG_IGN) {
            std::signal(signalNumber, SIG_IGN);  // As under nohup.
        }
    }
}

bool wasInterrupted() {
    return interrupt != 0;
}

void endAsInterrupted() {
    std::signal(interrupt, SIG_DFL);
    std::raise(interrupt);
    std::_Exit(128 + interrupt);
}

void rest(int microseconds) {
    usleep(static_cast<useconds_t>(microseconds));
}

}  // namespace checker

#endif
