// The student's own compiler builds this, as C++11. It stands in for the library of the -fsanitize
// options, which MinGW lacks.
#include "course/runtime/Traps.h"

#include <cxxabi.h>
#include <unistd.h>
#include <unwind.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/mman.h>
#endif
#ifdef __linux__
#include <link.h>
#endif

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <initializer_list>
#include <typeinfo>

#include "course/runtime/Harness.h"

namespace {

using namespace course;
using Address = std::uintptr_t;

// What the compiler hands to its checks.
struct Place {
    const char* file;
    unsigned line;
    unsigned column;
};
struct Type {
    unsigned short kind;
    unsigned short widthAndSign;
    char name[1];
};
struct Site {
    Place place;
    const Type* type;
    const Type* indexType;
};

constexpr const char* BAD_ADDRESS =
    "this uses memory that is not its own. That is most often an index outside its array, or a "
    "pointer that was never set.";
constexpr const char* NO_RETURN = "this function reached its end without a return.";
constexpr const char* BY_ZERO = "this divides by zero, with / or %.";
constexpr const char* GAVE_UP =
    "the library gave up here. Is an index past the end of a string or a vector?";
constexpr const char* ENDLESS =
    "this is part of a loop that never ends. What should change in it, to make its condition "
    "false?";

char copyOfPassword[PASSWORD_LENGTH + 1];

constexpr int MOST_CALLS = 60;
struct Calls {
    Address addresses[MOST_CALLS];
    int count;
};

_Unwind_Reason_Code addCall(_Unwind_Context* context, void* list) {
    Calls& calls = *static_cast<Calls*>(list);
    int isExact = 0;  // If not, it is where a call returns to, which may be on the next line.
    const Address address = _Unwind_GetIPInfo(context, &isExact);
    calls.addresses[calls.count++] = isExact != 0 ? address : address - 1;
    return calls.count < MOST_CALLS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// What addr2line counts from.
Address startOfProgram() {
#ifdef _WIN32
    return reinterpret_cast<Address>(GetModuleHandleA(nullptr)) + 0x1000;  // The section .text.
#elif defined(__linux__)
    return _r_debug.r_map->l_addr;
#else
    return 0;
#endif
}

[[noreturn]] void stop(Trap trap, const char* what, Place place = {"", 0, 0},
                       const char* overrun = "") {
    if (std::getenv(DEBUGGER_VARIABLE) != nullptr) {
        std::fprintf(stderr, "Stopped: %s\n", what);
#ifdef _WIN32
        DebugBreak();
#else
        std::raise(SIGTRAP);
#endif
        std::_Exit(1);
    }
    Calls calls = {};
    _Unwind_Backtrace(addCall, &calls);
    if (calls.count == MOST_CALLS && trap != Trap::Mistake) {
        what = "a function calls itself without end.";
        calls = {{calls.addresses[MOST_CALLS - 1]}, 1};  // The newest calls are only bystanders.
    }
    // The program may have been stopped in the midst of printf, which would then wait for itself.
    static char record[3000];
    int length = std::snprintf(record, 1900, "%s%c%c\t%s\t%.1000s\t%u\t%s\t", copyOfPassword,
                               static_cast<char>(Signal::Trapped), static_cast<char>(trap), what,
                               place.file, place.line, overrun);
    for (int index = 0; index < calls.count; ++index) {
        const unsigned long long address = calls.addresses[index] - startOfProgram();
        length += std::snprintf(record + length, 18, "%llx ", address);
    }
    std::_Exit(write(1, record, static_cast<unsigned>(length)) > 0 ? 1 : 2);
}

// It goes by the type's name, since <stdexcept> would take longer to compile than all of this file.
[[noreturn]] void onUncaughtException() {
    const std::type_info* const type = abi::__cxa_current_exception_type();
    const char* const name = type != nullptr ? type->name() : "";
    const char* what = "an exception was thrown, and nothing caught it.";
    if (std::strstr(name, "out_of_range") != nullptr) {
        what = "a position for at, substr or the like is past the end, or a number is too large.";
    } else if (std::strstr(name, "invalid_argument") != nullptr) {
        what = "stoi or the like was given text that is not a number.";
    } else if (std::strstr(name, "bad_alloc") != nullptr) {
        what = "the memory ran out. Does a loop add to a string or a vector, or use new, for ever?";
    }
    stop(Trap::Mistake, what);
}

bool addShadowAt(Address address);

#ifdef _WIN32

LONG WINAPI onCrash(EXCEPTION_POINTERS* details) {
    constexpr DWORD THROWN_BY_GCC = 0x20474343;
    if (details->ExceptionRecord->ExceptionCode == EXCEPTION_ACCESS_VIOLATION &&
        addShadowAt(details->ExceptionRecord->ExceptionInformation[1])) {
        return EXCEPTION_CONTINUE_EXECUTION;
    }
    switch (details->ExceptionRecord->ExceptionCode) {
        case THROWN_BY_GCC:
            return EXCEPTION_CONTINUE_EXECUTION;  // Its library goes on to std::terminate.
        case EXCEPTION_SINGLE_STEP:
            stop(Trap::EndlessLoop, ENDLESS);
        case EXCEPTION_INT_DIVIDE_BY_ZERO:
            stop(Trap::Crash, BY_ZERO);
        case EXCEPTION_ILLEGAL_INSTRUCTION:
            stop(Trap::Crash, NO_RETURN);
        default:
            stop(Trap::Crash, BAD_ADDRESS);
    }
}

// Windows has no signal for a program's time being up. So a second before the checker would end it,
// this sets a flag with which its next step takes it to onCrash, which can tell where it was.
DWORD WINAPI watchTheTime(void* thread) {
    constexpr DWORD FOUR_SECONDS = 40000000;
    constexpr DWORD SINGLE_STEP = 0x100;
    FILETIME unused = {};
    FILETIME kernel = {};
    FILETIME user = {};
    while (kernel.dwLowDateTime + user.dwLowDateTime < FOUR_SECONDS) {
        WaitForSingleObject(thread, 100);  // The harness has made Sleep do nothing.
        GetThreadTimes(thread, &unused, &unused, &kernel, &user);
    }
    CONTEXT context = {};
    context.ContextFlags = CONTEXT_CONTROL;
    SuspendThread(thread);
    GetThreadContext(thread, &context);
    context.EFlags |= SINGLE_STEP;
    SetThreadContext(thread, &context);
    return ResumeThread(thread);
}

void catchCrashes() {
    std::signal(SIGABRT, [](int /*number*/) { stop(Trap::Crash, GAVE_UP); });
    ULONG spareStack = 1 << 16;  // For onCrash, after a function has called itself for ever.
    SetThreadStackGuarantee(&spareStack);
    SetUnhandledExceptionFilter(onCrash);
    HANDLE thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    CreateThread(nullptr, 0, watchTheTime, thread, 0, nullptr);
}

void* reserve(void* address, std::size_t size) {
    return VirtualAlloc(address, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

#else

void onSignal(int number, siginfo_t* details, void* /*context*/) {
    if (number == SIGSEGV && addShadowAt(reinterpret_cast<Address>(details->si_addr))) {
        return;
    }
    switch (number) {
        case SIGXCPU:
            stop(Trap::EndlessLoop, ENDLESS);
        case SIGFPE:
            stop(Trap::Crash, BY_ZERO);
        case SIGABRT:
            stop(Trap::Crash, GAVE_UP);
        case SIGILL:
        case SIGTRAP:
            stop(Trap::Crash, NO_RETURN);
        default:
            stop(Trap::Crash, BAD_ADDRESS);
    }
}

void catchCrashes() {
    // A function that calls itself for ever uses up the stack, so onSignal gets its own.
    static char spareMemory[1 << 17];
    stack_t spareStack = {};
    spareStack.ss_sp = spareMemory;
    spareStack.ss_size = sizeof spareMemory;
    sigaltstack(&spareStack, nullptr);
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK | SA_SIGINFO;
    action.sa_sigaction = onSignal;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU}) {
        sigaction(number, &action, nullptr);
    }
}

void* reserve(void* address, std::size_t size) {
    return mmap(address, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
}

#endif

// An array parameter has forgotten its number of rows, so only the memory can tell. GCC leaves gaps
// round the arrays on the stack, and notes them in a shadow with a byte for every eight.
Address stackBottom = 0;
Address stackTop = 0;

signed char* shadowOf(Address address) {
    return reinterpret_cast<signed char*>(address / 8 + 0x100000000000);
}

// A thread has a stack of its own, whose shadow is made when the program first writes to it.
bool addShadowAt(Address address) {
    constexpr Address PAGE = 1 << 16;
    // With addresses of 47 bits, the shadow ends at twice its start.
    const auto first = reinterpret_cast<Address>(shadowOf(0));
    void* const page = reinterpret_cast<void*>(address / PAGE * PAGE);
    return stackTop != 0 && address >= first && address / 2 < first && reserve(page, PAGE) == page;
}

// A function's variables begin with a gap of their own kind, which points to a list of them such as
// "2 48 50 9 hidden:28 144 50 10 visible:29". Each has its offset, its size and its name and line.
[[noreturn]] void stopAtAnOverrun(Address address) {
    constexpr signed char FIRST_GAP = '\xF1';
    Address frame = address / 8 * 8;
    while (*shadowOf(frame) != FIRST_GAP || *shadowOf(frame - 8) == FIRST_GAP) {
        frame -= 8;
    }
    char* list = reinterpret_cast<char**>(frame)[1];
    char nearest[200] = {};
    long leastDistance = 1L << 30;
    for (long count = std::strtol(list, &list, 10); count > 0; --count) {
        const long offset = static_cast<long>(address - frame) - std::strtol(list, &list, 10);
        const long size = std::strtol(list, &list, 10);
        const int length = static_cast<int>(std::strtol(list, &list, 10));
        const long distance = offset < 0 ? -offset : offset - size;
        if (distance < leastDistance) {
            leastDistance = distance;
            std::snprintf(nearest, sizeof nearest, "%ld %ld %.*s", offset, size, length, list + 1);
        }
        list += length + 1;
    }
    stop(Trap::Mistake, "an index here is outside its array.", {"", 0, 0}, nearest);
}

void checkAccess(Address address) {
    const bool isOnTheStack = address >= stackBottom && address < stackTop;
    if (isOnTheStack && *shadowOf(address) != 0 &&
        static_cast<int>(address % 8) >= *shadowOf(address)) {
        stopAtAnOverrun(address);
    }
}

// Before the harness starts, which wipes the password.
__attribute__((constructor(101))) void setTraps() {
    std::strncpy(copyOfPassword, valueOfVariable(PASSWORD_VARIABLE), PASSWORD_LENGTH);
    std::set_terminate(onUncaughtException);
    if (std::getenv(DEBUGGER_VARIABLE) == nullptr) {
        catchCrashes();
    }
#if defined(__x86_64__) && !defined(__APPLE__)
    constexpr Address PAGE = 1 << 19;
    constexpr Address STACK = 1 << 24;
    stackTop = (reinterpret_cast<Address>(__builtin_frame_address(0)) / PAGE + 2) * PAGE;
    stackBottom = stackTop > STACK ? stackTop - STACK : 0;
    if (reserve(shadowOf(stackBottom), (stackTop - stackBottom) / 8) != shadowOf(stackBottom)) {
        std::_Exit(0);
    }
#endif
}

}  // namespace

void course::stopAt(Trap trap, const char* what) {
    stop(trap, what);
}

// The compiler chooses the names from here on.
extern "C" {

void __ubsan_handle_out_of_bounds(const Site& site, Address bits) {
    const bool isInt = site.indexType->widthAndSign == 11;
    const long long index = isInt ? static_cast<int>(bits) : static_cast<std::intptr_t>(bits);
    const char* const bracket = std::strchr(site.type->name, '[');  // As in 'Square [15][15]'.
    const int size = bracket == nullptr ? 0 : std::atoi(bracket + 1);
    char what[200] = {};
    if (index < -1000000 || index > 1000000) {
        std::snprintf(what, sizeof what,
                      "index %lld looks like an int that was never given a value.", index);
    } else if (size > 0) {
        std::snprintf(what, sizeof what,
                      "index %lld is outside an array of %d, whose %s index is %d.", index, size,
                      index < 0 ? "first" : "last", index < 0 ? 0 : size - 1);
    } else {
        std::snprintf(what, sizeof what, "index %lld is outside its array.", index);
    }
    stop(Trap::Mistake, what, site.place);
}

void __ubsan_handle_type_mismatch_v1(const Place* place) {
    stop(Trap::Crash,
         "this uses a pointer that points at nothing. Was it ever set? In a constructor, the "
         "member goes on the left of the =.",
         *place);
}

// Its name before GCC 8.
void __ubsan_handle_type_mismatch(const Place* place) {
    __ubsan_handle_type_mismatch_v1(place);
}

// Only clang has this one, for promises that its own library makes. No beginner's line leads here.
void __ubsan_handle_alignment_assumption() {}

void __ubsan_handle_load_invalid_value(const Place* place) {
    stop(Trap::Mistake,
         "this reads a bool that was never given a value. If it is a member, set it in the "
         "constructor.",
         *place);
}

void __ubsan_handle_missing_return(const Place* place) {
    stop(Trap::Mistake, NO_RETURN, *place);
}

void __ubsan_handle_divrem_overflow(const Place* place) {
    stop(Trap::Crash, BY_ZERO, *place);
}

#define CHECK_ACCESSES_OF(size)                          \
    void __asan_load##size##_noabort(Address address) {  \
        checkAccess(address);                            \
    }                                                    \
    void __asan_store##size##_noabort(Address address) { \
        checkAccess(address);                            \
    }
CHECK_ACCESSES_OF(1)
CHECK_ACCESSES_OF(2)
CHECK_ACCESSES_OF(4)
CHECK_ACCESSES_OF(8)
CHECK_ACCESSES_OF(16)
CHECK_ACCESSES_OF(N)

void __asan_before_dynamic_init() {}
void __asan_after_dynamic_init() {}

// An exception leaves functions without taking their gaps away.
void __asan_handle_no_return() {
    std::memset(shadowOf(stackBottom), 0, (stackTop - stackBottom) / 8);
}
}
