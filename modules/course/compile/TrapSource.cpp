#include "course/compile/TrapSource.h"

namespace course {
namespace {

constexpr const char* TRAPS_HEADERS = R"(
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <initializer_list>
#include <new>
#include <stdexcept>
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
)";

#define TRAP_CODE(...) #__VA_ARGS__ "\n"
constexpr const char* SHARED_TRAPS =
#include "../../../apps/workshop/assignment8/checks/mistakes/Traps.h"
    ;

// An array parameter has forgotten its number of rows, so only the memory can tell. GCC leaves gaps
// round the arrays on the stack, and notes them in a shadow with a byte for every eight.
constexpr const char* STACK_TRAPS = R"(
namespace mistakes {
static std::uintptr_t stackBottom, stackTop;

static signed char* shadowOf(std::uintptr_t address) {
    return (signed char*)(address / 8 + 0x100000000000ULL);
}

static void checkAccess(std::uintptr_t address) {
    const int usable = address >= stackBottom && address < stackTop ? *shadowOf(address) : 0;
    if (usable != 0 && (int)(address % 8) >= usable) {
        mistakes::stop("", "an index here is outside its array. An array of 10 rows has the rows 0 to 9. "
                           "Should <= be <, or is the test of the bounds too late?");
    }
}

#define TRAP(name, ...) \
    extern "C" void __asan_##name##_noabort(void* at, ##__VA_ARGS__) { checkAccess((std::uintptr_t)at); }
TRAP(load1) TRAP(load2) TRAP(load4) TRAP(load8) TRAP(load16) TRAP(loadN, std::size_t)
TRAP(store1) TRAP(store2) TRAP(store4) TRAP(store8) TRAP(store16) TRAP(storeN, std::size_t)

extern "C" void __asan_before_dynamic_init(const char*) {}
extern "C" void __asan_after_dynamic_init() {}

// An exception leaves functions without taking their gaps away.
extern "C" void __asan_handle_no_return() {
    std::memset(shadowOf(stackBottom), 0, (stackTop - stackBottom) / 8);
}

__attribute__((constructor(102))) static void startTraps() {
    mistakes::setTraps();
#if defined(__x86_64__) && !defined(__APPLE__)
    const std::uintptr_t PAGE = 1 << 19, STACK = 1 << 24;
    stackTop = ((std::uintptr_t)__builtin_frame_address(0) / PAGE + 2) * PAGE;
    stackBottom = stackTop > STACK ? stackTop - STACK : 0;
    void* const wanted = shadowOf(stackBottom);
    const std::size_t size = (stackTop - stackBottom) / 8;
#ifdef _WIN32
    void* const shadow = VirtualAlloc(wanted, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
#else
    void* const shadow = mmap(wanted, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
#endif
    if (shadow != wanted) std::_Exit(0);
#endif
}
}
)";

}  // namespace

std::string trapsSource() {
    return std::string(TRAPS_HEADERS) + SHARED_TRAPS + STACK_TRAPS;
}

std::vector<TrapOptions> trapOptions() {
    return {{"-D_GLIBCXX_ASSERTIONS", "1"},
            {"-fsanitize=bounds,null,alignment,return,bool,integer-divide-by-zero", "1"},
            {"-fsanitize=kernel-address -fasan-shadow-offset=0x100000000000 --param asan-stack=1 "
             "--param asan-globals=0 --param asan-instrumentation-with-call-threshold=0",
             "defined(__x86_64__) && !defined(__APPLE__)"}};
}

}  // namespace course
