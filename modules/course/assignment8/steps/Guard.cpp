#include "Guard.h"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <link.h>
#include <sys/personality.h>
#elif defined(__APPLE__)
#include <sys/sysctl.h>
#endif
#ifdef __GNUC__
#include <unwind.h>
#endif

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>

#define TRAP_CODE(...) __VA_ARGS__
#include "mistakes/Traps.h"

using namespace std;

namespace checks {

// Processor time is what counts, so a busy computer costs nothing. The clock is for code that
// sleeps.
const int PROCESSOR_SECONDS = 5;
const int CLOCK_SECONDS = 60;
const size_t MOST_BYTES = 500000000;

static char programName[4096];

#ifdef _WIN32

// argv[0] cannot hold every letter that a folder's name can, so we go to the folder.
void findThisProgram(const char* /*name*/) {
    wchar_t path[4096] = {};
    GetModuleFileNameW(nullptr, path, 4095);
    wchar_t* const slash = wcsrchr(path, L'\\');
    snprintf(programName, sizeof programName, "./%ls", slash + 1);
    slash[1] = L'\0';
    SetCurrentDirectoryW(path);
}

bool isDebugged() {
    return IsDebuggerPresent() != 0;
}

static DWORD WINAPI watchTheTime(void* thread) {
    FILETIME unused = {};
    FILETIME kernel = {};
    FILETIME user = {};
    for (int second = 0; second < CLOCK_SECONDS &&
                         (kernel.dwLowDateTime + user.dwLowDateTime) / 1e7 < PROCESSOR_SECONDS;
         ++second) {
        Sleep(1000);
        GetThreadTimes(thread, &unused, &unused, &kernel, &user);
    }
#if defined(_M_X64) || defined(_M_IX86)
    // With this flag, the thread's next step takes it into the traps, which can tell where it was.
    const DWORD SINGLE_STEP = 0x100;
    CONTEXT context = {};
    context.ContextFlags = CONTEXT_CONTROL;
    SuspendThread(thread);
    GetThreadContext(thread, &context);
    context.EFlags |= SINGLE_STEP;
    SetThreadContext(thread, &context);
    ResumeThread(thread);
    Sleep(2000);
#endif
    mistakes::stop("got stuck", mistakes::STUCK);
}

static void setLimits() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = MOST_BYTES;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    HANDLE thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    CreateThread(nullptr, 0, watchTheTime, thread, 0, nullptr);
}

#else

void findThisProgram(const char* name) {
    snprintf(programName, sizeof programName, "%s", name);
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);  // The rubbish in a check's memory is then the same each time.
#endif
}

bool isDebugged() {
#ifdef __APPLE__
    int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
    kinfo_proc answer = {};
    size_t size = sizeof answer;
    sysctl(question, 4, &answer, &size, nullptr, 0);
    return (answer.kp_proc.p_flag & P_TRACED) != 0;
#else
    ifstream status("/proc/self/status");
    for (string word; status >> word && word != "TracerPid:";) {
    }
    int debugger = 0;
    return status >> debugger && debugger != 0;
#endif
}

static void setLimits() {
    const rlimit seconds = {PROCESSOR_SECONDS, PROCESSOR_SECONDS + 2};
    setrlimit(RLIMIT_CPU, &seconds);
#ifndef __SANITIZE_ADDRESS__  // That reserves terabytes.
    const rlimit bytes = {MOST_BYTES, MOST_BYTES};
    setrlimit(RLIMIT_AS, &bytes);
#endif
    signal(SIGALRM, [](int /*number*/) { raise(SIGXCPU); });
    alarm(CLOCK_SECONDS);
}

#endif

string thisProgram() {
    return programName;
}

void startGuard() {
    mistakes::isDebugged = isDebugged();
    if (!mistakes::isDebugged) {
        mistakes::setTraps();
        setLimits();
    }
    atexit([] {
        mistakes::stop("called exit()",
                       "exit() ends the whole program. Return to the caller instead.");
    });
}

void finish(const string& text, int status) {
    const bool isWritten = fwrite(text.data(), 1, text.size(), stdout) == text.size();
    _Exit(isWritten && fflush(stdout) == 0 ? status : 1);
}

}  // namespace checks
