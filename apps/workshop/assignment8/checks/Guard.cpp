#include "Guard.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace std;

namespace checks {

// The words are put together beforehand, because a crashed program can do little more than write.
static LastWords lastWords;
static atomic<int> secondsInCheck(0);
static int reportOutput = 1;

static void onCrash(int /*signal*/) {
    finish(lastWords.afterCrash, 1);
}

// Counting ticks, and not reading the clock, leaves out the time for which a debugger stops us.
static void onEachSecond() {
    const int LIMIT = 5;
    if (++secondsInCheck > LIMIT) {
        finish(lastWords.afterHang, 1);
    }
}

#ifdef _WIN32

static LONG WINAPI onWindowsCrash(EXCEPTION_POINTERS* /*details*/) {
    finish(lastWords.afterCrash, 1);
}

static DWORD WINAPI countSeconds(void* /*nothing*/) {
    while (true) {
        Sleep(1000);
        onEachSecond();
    }
    return 0;
}

static void watch(const char* /*program*/) {
    signal(SIGABRT, onCrash);
    ULONG spareStack = 1 << 16;  // For the handler, after a function has called itself for ever.
    SetThreadStackGuarantee(&spareStack);
    SetUnhandledExceptionFilter(onWindowsCrash);
    CreateThread(nullptr, 0, countSeconds, nullptr, 0, nullptr);
}

int runAgain(const string& option, const string& value) {
    secondsInCheck = 0;
    wchar_t program[4096] = {};  // argv[0] cannot hold every letter that a folder's name can.
    GetModuleFileNameW(nullptr, program, 4095);
    const wstring wideOption(option.begin(), option.end());
    const wstring wideValue(value.begin(), value.end());
    return static_cast<int>(
        _wspawnl(_P_WAIT, program, L"checks", wideOption.c_str(), wideValue.c_str(), nullptr));
}

#else

static const char* thisProgram = "";

static void onAlarm(int /*signal*/) {
    onEachSecond();
    alarm(1);
}

static void watch(const char* program) {
    thisProgram = program;
    // A function that calls itself for ever uses up the stack, so the handlers get their own.
    static char spareMemory[1 << 17];
    stack_t spareStack = {};
    spareStack.ss_sp = spareMemory;
    spareStack.ss_size = sizeof spareMemory;
    sigaltstack(&spareStack, nullptr);

    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM}) {
        action.sa_handler = number == SIGALRM ? onAlarm : onCrash;
        sigaction(number, &action, nullptr);
    }
    alarm(1);
}

int runAgain(const string& option, const string& value) {
    secondsInCheck = 0;
    const pid_t child = fork();
    if (child == 0) {
        execlp(thisProgram, thisProgram, option.c_str(), value.c_str(), nullptr);
        raise(SIGKILL);  // Reached only if the program could not be started.
    }
    int status = 0;
    const bool hasRun = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    return hasRun ? WEXITSTATUS(status) : -1;
}

#endif

void startGuard(const char* program) {
    // A stray printf goes to the standard error, where it cannot spoil the JSON.
    reportOutput = dup(1);
    dup2(2, 1);
    atexit([] { finish(lastWords.afterExit, 1); });
    watch(program);
}

void prepare(const LastWords& words) {
    secondsInCheck = 0;
    lastWords = words;
}

void finish(const string& report, int status) {
    const bool isWritten =
        write(reportOutput, report.data(), static_cast<unsigned>(report.size())) > 0;
    _exit(isWritten ? status : 1);
}

}  // namespace checks
