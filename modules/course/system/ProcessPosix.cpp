// Process.h for Linux and macOS.
#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <sys/sysctl.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/Errors.h"
#include "core/internal/system/Files.h"
#include "course/system/Crashes.h"
#include "course/system/Process.h"

namespace course {
namespace {

volatile std::sig_atomic_t interrupt = 0;  // A signal handler can reach nothing but a global.

// Linux sends SIGXCPU at the first limit on time. At the second it sends SIGKILL, as anyone might.
void limit(int resource, std::size_t most) {
    const rlimit both = {most, resource == RLIMIT_CPU ? most + 1 : most};
    setrlimit(resource, &both);
}

// Returns only if that fails.
void become(Command command, int output) {
    setsid();  // One signal then ends it with all its children, and it has no terminal to write on.
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // Even if we are killed without a chance to tidy up.
    personality(ADDR_NO_RANDOMIZE);    // What lies beside an array is then the same on each run.
#endif
    limit(RLIMIT_CPU, static_cast<std::size_t>(command.limits.processorSeconds));
    limit(RLIMIT_FSIZE, command.limits.fileBytes);
    limit(RLIMIT_CORE, 0);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    if (command.sandbox && !enterSandbox(*command.sandbox, command.folder)) {
        return;
    }
    for (const EnvironmentVariable& variable : command.environment) {
        setenv(variable.name.c_str(), variable.value.c_str(), 1);
    }
    std::vector<char*> words(command.words.size() + 1, nullptr);
    for (std::size_t index = 0; index < command.words.size(); ++index) {
        words[index] = command.words[index].data();
    }
    // These come last, since our own memory and files count until exec.
    limit(RLIMIT_AS, command.limits.memoryBytes);
    limit(RLIMIT_NOFILE, command.limits.openFiles);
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
        case SIGKILL:  // As when the computer runs out of memory.
        case SIGTERM:
            throw gridgames::IoError("something else on this computer ended the program");
        default:
            return std::string("the system ended it: ") + strsignal(signalNumber);
    }
}

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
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

private:
    int ends_[2] = {-1, -1};
};

struct Process::Handles {
    Pipe output;
    pid_t child = -1;  // And again once it has been waited for.
};

Process::Process(const Command& command) : handles_(std::make_unique<Handles>()) {
    Pipe failure;  // Starting the program closes it. Otherwise it brings the reason.
    handles_->child = fork();
    int error = errno;
    if (handles_->child == 0) {
        become(command, handles_->output.writer());
        error = errno;
        _exit(write(failure.writer(), &error, sizeof error) > 0 ? 126 : 127);
    }
    failure.closeWriter();
    handles_->output.closeWriter();
    if (handles_->child > 0) {
        if (::read(failure.reader(), &error, sizeof error) <= 0) {
            return;
        }
        waitpid(handles_->child, nullptr, 0);
    }
    throw gridgames::IoError("cannot start " + command.words[0] + ": " + std::strerror(error));
}

Process::~Process() {
    if (handles_->child > 0) {
        kill(-handles_->child, SIGKILL);
        waitpid(handles_->child, nullptr, 0);
    }
}

std::string Process::read() {
    pollfd output = {handles_->output.reader(), POLLIN, 0};
    if (poll(&output, 1, handles_->child > 0 ? 100 : 0) <= 0) {
        return "";
    }
    char bytes[65536];
    const ssize_t count = ::read(output.fd, bytes, sizeof bytes);
    if (count <= 0 && handles_->child > 0) {
        usleep(50);  // It has closed the pipe, and is most likely about to end.
    }
    return {bytes, count < 0 ? 0 : static_cast<std::size_t>(count)};
}

std::optional<Exit> Process::exit() {
    // WNOWAIT leaves its number taken, so that ending its children cannot hit some other program.
    siginfo_t info = {};
    waitid(P_PID, static_cast<id_t>(handles_->child), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) {
        return std::nullopt;
    }
    kill(-handles_->child, SIGKILL);
    rusage usage = {};
    wait4(std::exchange(handles_->child, -1), nullptr, 0, &usage);
    Exit exit;
    exit.processorSeconds = secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime);
    if (info.si_code == CLD_EXITED) {
        exit.status = info.si_status;
    } else if (info.si_status == SIGXCPU) {
        exit.stop = Stop::TimedOut;
    } else {
        exit.stop = Stop::Crashed;
        exit.crash = causeOf(info.si_status);
    }
    return exit;
}

bool isDebugged() {
#ifdef __APPLE__
    int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
    kinfo_proc answer = {};
    std::size_t size = sizeof answer;
    sysctl(question, 4, &answer, &size, nullptr, 0);
    return (answer.kp_proc.p_flag & P_TRACED) != 0;
#else
    const std::string status = gridgames::bytesIfAny("/proc/self/status");
    return !status.empty() && status.find("TracerPid:\t0") == std::string::npos;
#endif
}

void replaceProcess(const std::string& file, const std::vector<EnvironmentVariable>& environment) {
    for (const EnvironmentVariable& variable : environment) {
        setenv(variable.name.c_str(), variable.value.c_str(), 1);
    }
    chmod(file.c_str(), S_IRWXU);
    execl(file.c_str(), file.c_str(), nullptr);
    throw gridgames::IoError("cannot start " + file + ": " + std::strerror(errno));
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

}  // namespace course

#endif
