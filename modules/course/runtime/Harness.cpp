#include "course/runtime/Harness.h"

#include "core/internal/Text.h"

namespace course {
namespace {

// cin, getchar() and scanf() all read one text from one position, so they can be mixed.
constexpr const char* INPUT_CODE = R"(
#include <cctype>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <sys/time.h>

static char typed[8192];
static bool startsEntry[8192];
static long length, position, announced;

static int say(char letter) {
    std::fputs(SIGNAL, stdout);
    std::fputc(letter, stdout);
    return std::fflush(stdout);
}

static void announceBefore(long end) {
    for (; announced < end; ++announced) if (startsEntry[announced]) say('E');
}

// The input never ends, since many a right program would then loop for ever.
static int peek() {
    announceBefore(position + 1);
    if (position == length) std::_Exit(say('M'));
    return typed[position];
}

static int next(FILE* file) {
    unsigned char byte = 0;
    if (file != stdin) return std::fread(&byte, 1, 1, file) == 1 ? byte : EOF;
    peek();
    return typed[position++];
}

// A key is a whole entry. In a game that is not played by keys, it only ends a pause.
static int nextKey() {
    if (!std::getenv(KEYS_VARIABLE)) return '\r';
    while (position < length && !startsEntry[position]) ++position;
    const int key = next(stdin);
    while (position < length && !startsEntry[position]) ++position;
    return key == '\n' ? '\r' : key;
}

static int back(int byte, FILE* file) {
    if (byte != EOF && file != stdin) std::fseek(file, -1, SEEK_CUR);
    if (byte != EOF && file == stdin && position > 0) --position;
    return byte;
}

static char* nextLine(char* line, int size, FILE* file) {
    int count = 0;
    for (int byte = 0; count + 1 < size && byte != '\n' && (byte = next(file)) != EOF;) {
        line[count++] = byte;
    }
    line[count] = 0;
    return count > 0 ? line : 0;
}

#ifdef _WIN32
extern "C" int __real___mingw_vfscanf(FILE*, const char*, va_list);
#define vfscanf __real___mingw_vfscanf
#endif

// The library scans a copy in a file, which then tells how far it has got.
static int scan(FILE* file, const char* format, va_list values) {
    if (file != stdin) return vfscanf(file, format, values);
    static FILE* copy = 0;
    if (!copy && (!(copy = std::fopen("typed.txt", "w+b")) || std::fputs(typed, copy) == EOF ||
                  std::fflush(copy) != 0)) std::_Exit(say('B'));
    std::fseek(copy, position, SEEK_SET);
    const int count = vfscanf(copy, format, values);
    const bool ranOut = std::feof(copy);
    const bool scansAhead = count > 0 && std::isspace(format[std::strlen(format) - 1]);
    position = ranOut ? length : std::ftell(copy);
    announceBefore(position);
    if (scansAhead) say('S');
    else if (ranOut || (count == 0 && std::strstr(format, "%d"))) peek();
    return count;
}
#define SCAN(file) \
    { va_list values; va_start(values, format); return scan(file, format, values); }

struct Keyboard : std::streambuf {
    int underflow() { return peek(); }
    int uflow() { return next(stdin); }
    int pbackfail(int) { return position > 0 ? typed[--position] : EOF; }
};

// Before any of the student's global variables. A line that is printed is not lost in a crash.
__attribute__((constructor(101))) static void start() {
    static std::ios_base::Init streams;
    for (const char* byte = std::getenv(INPUT_VARIABLE); *byte; ++byte) {
        if (*byte == ENTRY_START) startsEntry[length] = true;
        else typed[length++] = *byte;
    }
#ifdef _WIN32
    std::setvbuf(stdout, 0, _IONBF, 0);
#else
    std::setvbuf(stdout, 0, _IOLBF, BUFSIZ);
#endif
    std::setvbuf(stderr, 0, _IONBF, 0);
    std::cin.rdbuf(new Keyboard);
    say('R');
}

// A variable with no initial value then holds the same, even where the compiler cannot see to that.
static void paintStack() {
    volatile char stack[65536];
    for (volatile char& byte : stack) byte = '\xFE';
}
#ifndef __APPLE__
extern "C" int __real_main(int, char**, char**);
extern "C" int __wrap_main(int count, char** words, char** environment) {
    paintStack();
    *(volatile char*)__builtin_alloca(256) = 0;  // Past the painter's own variables.
    return __real_main(count, words, environment);
}
#endif
)";

// The clock moves on a little whenever it is read. If it stood still, a program that seeds inside
// its placing loop, or waits for a second to pass, would never get out.
constexpr const char* CLOCK_CODE = R"(
static unsigned long long nanoseconds() {
    static unsigned long long now = std::strtoull(std::getenv(SEED_VARIABLE), 0, 10) * 1000000007;
    return now += 5000011;
}

static time_t seconds() {
    static int reads = 0;
    if (++reads == 100) say('C');
    return nanoseconds() / 1000000000;
}

static int tell(timespec* out) {
    const long long now = nanoseconds();
    out->tv_sec = now / 1000000000;
    out->tv_nsec = now % 1000000000;
    return 0;
}

static unsigned scrambled(unsigned long long number) {
    number *= 0x9E3779B97F4A7C15;
    return (number ^ number >> 29) * 0xBF58476D1CE4E5B9 >> 32;
}

static unsigned noise() {
    static int said = say('D');
    return scrambled(nanoseconds());
}
)";

struct StandIn {
    const char* symbols;  // What the linker calls it, in each library that has it.
    const char* result;
    const char* parameters;
    const char* body;
};

constexpr StandIn STAND_INS[] = {
    {"getchar", "int", "()", "{ return next(stdin); }"},
    {"getc fgetc _IO_getc", "int", "(FILE* file)", "{ return next(file); }"},
    {"ungetc", "int", "(int byte, FILE* file)", "{ return back(byte, file); }"},
    {"fgets", "char*", "(char* to, int size, FILE* file)", "{ return nextLine(to, size, file); }"},
    {"scanf __isoc99_scanf __isoc23_scanf __mingw_scanf", "int", "(const char* format, ...)",
     "SCAN(stdin)"},
    {"fscanf __isoc99_fscanf __isoc23_fscanf __mingw_fscanf", "int",
     "(FILE* file, const char* format, ...)", "SCAN(file)"},
    {"__mingw_vfscanf", "int", "(FILE* file, const char* format, va_list values)",
     "{ return scan(file, format, values); }"},
    // This is sync_with_stdio(), which would take our buffer away from cin.
    {"_ZNSt8ios_base15sync_with_stdioEb", "bool", "()", "{ return true; }"},
    {"getch _getch getche _getche", "int", "()", "{ return nextKey(); }"},
    {"kbhit _kbhit", "int", "()", "{ static int calls; return ++calls % 2; }"},
    {"time _time64", "time_t", "(time_t* out)", "{ return out ? *out = seconds() : seconds(); }"},
    {"clock", "clock_t", "()",
     "{ return nanoseconds() / (1000000000 / CLOCKS_PER_SEC) % 1000000000; }"},
    {"gettimeofday", "int", "(timeval* out)",
     "{ timespec now; tell(&now); out->tv_sec = now.tv_sec; out->tv_usec = now.tv_nsec / 1000; "
     "return 0; }"},
    {"clock_gettime clock_gettime64", "int", "(int, timespec* out)", "{ return tell(out); }"},
    {"timespec_get", "int", "(timespec* out, int base)", "{ tell(out); return base; }"},
    {"GetTickCount GetTickCount64", "long long", "()", "{ return nanoseconds() / 1000000; }"},
    {"getpid _getpid", "int", "()", "{ return scrambled(nanoseconds()) % 30000; }"},
    // The clocks of <chrono>. Names with St3__1 are libc++'s, whose system_clock is coarser.
    {"_ZNSt6chrono3_V212system_clock3nowEv _ZNSt6chrono3_V212steady_clock3nowEv "
     "_ZNSt3__16chrono12steady_clock3nowEv",
     "long long", "()", "{ return nanoseconds(); }"},
    {"_ZNSt3__16chrono12system_clock3nowEv", "long long", "()", "{ return nanoseconds() / 1000; }"},
    {"_ZNSt13random_device9_M_getvalEv _ZNSt13random_device16_M_getval_pretr1Ev "
     "_ZNSt3__113random_deviceclEv",
     "unsigned", "()", "{ return noise(); }"},
    {"system sleep usleep nanosleep nanosleep64 Sleep "
     "_ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE",
     "int", "()", "{ return 0; }"}};

// GNU's linker is told to send each call to __wrap_NAME. That of macOS cannot be, but there a
// function of our own comes before the library's. Windows calls a DLL through a pointer,
// __imp_NAME.
#ifdef __APPLE__
constexpr bool WRAPS = false;
#else
constexpr bool WRAPS = true;
#endif

std::string codeFor(const StandIn& standIn, const std::string& symbol) {
    const std::string name = "__wrap_" + symbol;
    const std::string heading = standIn.result + (' ' + name) + standIn.parameters;
    return (WRAPS ? "extern \"C\" " : heading + " __asm__(\"_" + symbol + "\");\n") + heading +
           ' ' + standIn.body + "\nvoid* __wrap___imp_" + symbol + " = (void*)" + name + ";\n";
}

}  // namespace

std::string harnessSource() {
    std::string source = std::string("#define SEED_VARIABLE \"") + SEED_VARIABLE +
                         "\"\n#define KEYS_VARIABLE \"" + KEYS_VARIABLE +
                         "\"\n#define INPUT_VARIABLE \"" + INPUT_VARIABLE +
                         "\"\n#define ENTRY_START '" + ENTRY_START + "'\n#define SIGNAL \"" +
                         SIGNAL + '"' + INPUT_CODE + CLOCK_CODE;
    for (const StandIn& standIn : STAND_INS) {
        for (const std::string& symbol : gridgames::split(standIn.symbols, " ")) {
            source += codeFor(standIn, symbol);
        }
    }
    return source;
}

std::vector<std::string> harnessLinkOptions() {
    if (!WRAPS) {
        return {};
    }
    std::vector<std::string> options = {"-Wl,--wrap=main"};
    for (const StandIn& standIn : STAND_INS) {
        for (const std::string& symbol : gridgames::split(standIn.symbols, " ")) {
            options.push_back("-Wl,--wrap=" + symbol + ",--wrap=__imp_" + symbol);
        }
    }
#ifdef _WIN32
    options.emplace_back("-static");  // Or the program would need the compiler's DLLs beside it.
#endif
    return options;
}

}  // namespace course
