#include "check_homework/run/Harness.h"

namespace checker {
namespace {

// The clock moves on a little whenever it is read. If it stood still, a program that seeds inside
// its placing loop, or waits for a second to pass, would never get out.
constexpr const char* START = R"(
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <sys/time.h>

static unsigned long long nanoseconds() {
    static unsigned long long now = std::strtoull(std::getenv(SEED_VARIABLE), 0, 10) * 1000000007;
    return now += 5000011;
}

static time_t seconds() {
    static int reads = 0;
    if (++reads == 100) std::fopen(CLOCK_WATCHED, "w");
    return nanoseconds() / 1000000000;
}

static unsigned scrambled(unsigned long long number) {
    number *= 0x9E3779B97F4A7C15;
    return (number ^ number >> 29) * 0xBF58476D1CE4E5B9 >> 32;
}

static struct Unbuffer {
    Unbuffer() {
        std::setvbuf(stdout, 0, _IONBF, 0);
        std::setvbuf(stderr, 0, _IONBF, 0);
        std::cout << std::unitbuf;
    }
} unbuffer;
)";

struct StandIn {
    const char* symbol;  // What the linker calls it.
    const char* result;
    const char* rest;  // The parameters and the body.
};

constexpr const char* SECONDS =
    "(time_t* out) { time_t now = seconds(); return out ? *out = now : now; }";
constexpr const char* NANOSECONDS = "() { return nanoseconds(); }";
constexpr const char* NOISE = "() { return scrambled(nanoseconds()); }";
constexpr const char* NOTHING = "() { return 0; }";

constexpr StandIn STAND_INS[] = {
    {"time", "time_t", SECONDS},
    {"_time64", "time_t", SECONDS},
    {"clock", "clock_t",
     "() { return nanoseconds() / (1000000000 / CLOCKS_PER_SEC) % 1000000000; }"},
    {"gettimeofday", "int",
     "(timeval* out) { long long now = nanoseconds() / 1000; out->tv_sec = now / 1000000; "
     "out->tv_usec = now % 1000000; return 0; }"},
    {"clock_gettime", "int",
     "(int, timespec* out) { long long now = nanoseconds(); out->tv_sec = now / 1000000000; "
     "out->tv_nsec = now % 1000000000; return 0; }"},
    {"GetTickCount", "unsigned", "() { return nanoseconds() / 1000000; }"},
    {"getpid", "int", "() { return scrambled(nanoseconds()) % 30000; }"},
    {"_ZNSt6chrono3_V212system_clock3nowEv", "long long", NANOSECONDS},
    {"_ZNSt6chrono3_V212steady_clock3nowEv", "long long", NANOSECONDS},
    {"_ZNSt13random_device9_M_getvalEv", "unsigned", NOISE},
    {"_ZNSt13random_device16_M_getval_pretr1Ev", "unsigned", NOISE},  // An older MinGW's.
    {"sleep", "int", NOTHING},
    {"usleep", "int", NOTHING},
    {"nanosleep", "int", NOTHING},
    {"Sleep", "int", NOTHING},
    {"system", "int", NOTHING},
    {"getch", "int", NOTHING},
    {"_getch", "int", NOTHING}};

// GNU's linker is told to send each call to __wrap_NAME. That of macOS cannot be, but there a
// function of our own comes before the library's. Windows calls a DLL through a pointer,
// __imp_NAME.
#ifdef __APPLE__
constexpr bool WRAPS = false;
#else
constexpr bool WRAPS = true;
#endif

}  // namespace

std::string harnessSource() {
    std::string source = std::string("#define SEED_VARIABLE \"") + SEED_VARIABLE +
                         "\"\n#define CLOCK_WATCHED \"" + CLOCK_WATCHED + '"' + START;
    for (const StandIn& standIn : STAND_INS) {
        const std::string symbol = standIn.symbol;
        const std::string name = (WRAPS ? "__wrap_" : "standInFor") + symbol;
        if (!WRAPS) {
            source += standIn.result + (' ' + name) +
                      std::string(standIn.rest).substr(0, std::string(standIn.rest).find('{')) +
                      " __asm__(\"_" + symbol + "\");\n";
        }
        source +=
            (WRAPS ? "extern \"C\" " : "") + (standIn.result + (' ' + name)) + standIn.rest + '\n';
        source += "void* __wrap___imp_" + symbol + " = (void*)" + name + ";\n";
    }
    return source;
}

std::vector<std::string> harnessLinkOptions() {
    std::vector<std::string> options;
    for (const StandIn& standIn : STAND_INS) {
        if (WRAPS) {
            options.push_back(std::string("-Wl,--wrap=") + standIn.symbol + ",--wrap=__imp_" +
                              standIn.symbol);
        }
    }
#ifdef _WIN32
    options.emplace_back("-static");  // Or the program would need the compiler's DLLs beside it.
#endif
    return options;
}

}  // namespace checker
