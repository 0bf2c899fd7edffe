// Process.h for Windows.
#ifdef _WIN32

#include <atomic>
#include <cstdlib>

#include "core/Errors.h"
#include "core/internal/system/WindowsText.h"
#include "course/system/Crashes.h"
#include "course/system/Process.h"

namespace course {
namespace {

using gridgames::toWide;

std::atomic<bool> interrupted{false};  // The handler of Ctrl-C can reach nothing but a global.

BOOL WINAPI onControlEvent(DWORD event) {
    interrupted = true;
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(3000);  // When the window is closed, Windows ends us as soon as this returns.
    }
    return TRUE;
}

// No word of ours holds a quote or ends in a backslash, so quotes round each are enough.
std::wstring commandLineOf(const Command& command) {
    std::string line;
    for (const std::string& word : command.words) {
        line += '"' + word + "\" ";
    }
    return toWide(line);
}

// A job ends all its programs when its last handle closes, even if we are killed.
HANDLE jobWith(const Limits& limits) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {};
    rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                             JOB_OBJECT_LIMIT_JOB_MEMORY |
                                             JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    rules.JobMemoryLimit = limits.memoryBytes;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules);
    return job;
}

// Ours, with the command's in front. The first of two variables with one name is the one that
// counts.
std::wstring environmentFor(const Command& command) {
    std::wstring block;
    for (const EnvironmentVariable& variable : command.environment) {
        block += toWide(variable.name + '=' + variable.value) + L'\0';
    }
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != L'\0'; entry += wcslen(entry) + 1) {
        block += std::wstring(entry) + L'\0';
    }
    FreeEnvironmentStringsW(ours);
    return block;
}

std::string causeOf(DWORD status) {
    constexpr DWORD STATUS_OF_ABORT = 3;
    constexpr DWORD FAILED_FAST = 0xC0000409;
    switch (status) {
        case STATUS_OF_ABORT:
        case FAILED_FAST:
            return ABORTED;
        case EXCEPTION_INT_DIVIDE_BY_ZERO:
            return DIVIDED_BY_ZERO;
        case EXCEPTION_ILLEGAL_INSTRUCTION:
            return NO_RETURN;
        default:
            return status >> 24 == 0xC0 ? BAD_MEMORY : "";
    }
}

double secondsOf(FILETIME time) {
    return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e7;
}

}  // namespace

class Handle {
public:
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (value != nullptr) {
            CloseHandle(value);
        }
    }

    HANDLE value = nullptr;
};

struct Process::Handles {
    Handle output;
    Handle job;
    Handle process;
    Handle thread;
    int mostSeconds = 0;
};

Process::Process(const Command& command) : handles_(std::make_unique<Handles>()) {
    // The program inherits this, so that its crash opens no window.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
    Handle input;
    input.value = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                              OPEN_EXISTING, 0, nullptr);
    Handle output;
    CreatePipe(&handles_->output.value, &output.value, nullptr, 1 << 20);
    SetHandleInformation(output.value, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW streams = {};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = input.value;
    streams.hStdOutput = output.value;
    streams.hStdError = output.value;
    PROCESS_INFORMATION started = {};
    if (CreateProcessW(nullptr, commandLineOf(command).data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT,
                       environmentFor(command).data(), toWide(command.folder).c_str(), &streams,
                       &started) == 0) {
        const DWORD error = GetLastError();
        throw gridgames::IoError("cannot start " + command.words[0] + ": " +
                                 (error == ERROR_FILE_NOT_FOUND
                                      ? "it was not found"
                                      : "Windows error " + std::to_string(error)));
    }
    handles_->mostSeconds = command.limits.processorSeconds;
    handles_->process.value = started.hProcess;
    handles_->thread.value = started.hThread;
    handles_->job.value = jobWith(command.limits);
    AssignProcessToJobObject(handles_->job.value, started.hProcess);
    ResumeThread(started.hThread);
}

// It must be gone before its folder can be removed.
Process::~Process() {
    TerminateJobObject(handles_->job.value, 1);
    TerminateProcess(handles_->process.value, 1);
    WaitForSingleObject(handles_->process.value, 5000);
}

// Peeking can block while somebody else is reading from the handle, but only we have this one.
std::string Process::read() {
    DWORD count = 0;
    PeekNamedPipe(handles_->output.value, nullptr, 0, nullptr, &count, nullptr);
    std::string bytes(count, '\0');
    if (count > 0) {
        ReadFile(handles_->output.value, bytes.data(), count, &count, nullptr);
    } else {
        WaitForSingleObject(handles_->process.value, 10);
    }
    return bytes.substr(0, count);
}

std::optional<Exit> Process::exit() {
    FILETIME unused = {};
    FILETIME kernel = {};
    FILETIME user = {};
    // Asked about the process, wine would give our own times. A student's has only the one thread.
    GetThreadTimes(handles_->thread.value, &unused, &unused, &kernel, &user);
    Exit exit;
    exit.processorSeconds = secondsOf(kernel) + secondsOf(user);
    if (WaitForSingleObject(handles_->process.value, 0) == WAIT_OBJECT_0) {
        DWORD status = 0;
        GetExitCodeProcess(handles_->process.value, &status);
        exit.status = static_cast<int>(status);
        exit.crash = causeOf(status);
        exit.stop = exit.crash.empty() ? Stop::Ended : Stop::Crashed;
        return exit;
    }
    if (exit.processorSeconds < handles_->mostSeconds) {
        return std::nullopt;
    }
    TerminateProcess(handles_->process.value, 1);
    exit.stop = Stop::TimedOut;
    return exit;
}

bool isDebugged() {
    return IsDebuggerPresent() != 0;
}

void replaceProcess(const std::string& file, const std::vector<EnvironmentVariable>& environment) {
    for (const EnvironmentVariable& variable : environment) {
        _putenv((variable.name + '=' + variable.value).c_str());
    }
    HMODULE library = LoadLibraryW(toWide(file).c_str());
    const FARPROC start = library == nullptr ? nullptr : GetProcAddress(library, "main");
    if (start == nullptr) {
        throw gridgames::IoError("cannot start " + file + ": Windows error " +
                                 std::to_string(GetLastError()));
    }
    ExitProcess(static_cast<UINT>(start()));
}

void catchInterrupts() {
    SetConsoleCtrlHandler(onControlEvent, TRUE);
}

bool wasInterrupted() {
    return interrupted;
}

void endAsInterrupted() {
    ExitProcess(CONTROL_C_EXIT);
}

}  // namespace course

#endif
