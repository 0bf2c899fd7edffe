// The harness. The student's own compiler builds it, as C++11. Harness.h says what it does.
#include "course/runtime/Harness.h"

#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include <cctype>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>

#ifdef _WIN32
extern "C" int __real___mingw_vfscanf(FILE*, const char*, va_list);
#define vfscanf __real___mingw_vfscanf
#endif
extern "C" int __real_fflush(FILE*);

#define SCAN(scanner, file)                          \
    va_list values;                                  \
    va_start(values, format);                        \
    const int count = scanner(file, format, values); \
    va_end(values);                                  \
    return count

namespace {

using namespace course;

// cin, getchar() and scanf() all read one text from one position, so they can be mixed.
char typed[8192];
bool startsEntry[8192];
long length = 0;
long position = 0;
long announced = 0;

char password[PASSWORD_LENGTH];

// The oldest calls are left out of a site, or a game that loops by recursion would never come to
// the same one again.
constexpr int CALLS_IN_A_SITE = 16;

struct ReadSite {
    void* calls[CALLS_IN_A_SITE];
    int count;
};

#ifdef _WIN32
// With an older MinGW, such as that of Code::Blocks 20.03, GCC's own way gives no addresses.
void findTheCalls(ReadSite& site) {
    site.count = RtlCaptureStackBackTrace(0, CALLS_IN_A_SITE, site.calls, nullptr);
}
#else
_Unwind_Reason_Code addToSite(_Unwind_Context* context, void* soFar) {
    ReadSite& site = *static_cast<ReadSite*>(soFar);
    site.calls[site.count++] = reinterpret_cast<void*>(_Unwind_GetIP(context));
    return site.count < CALLS_IN_A_SITE ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void findTheCalls(ReadSite& site) {
    _Unwind_Backtrace(addToSite, &site);
}
#endif

// Only the place in its page is the same on every run.
unsigned hashOfThisSite() {
    ReadSite site = {};
    findTheCalls(site);
    unsigned hash = 0;
    for (const void* const call : site.calls) {
        hash = hash * 4099 + static_cast<unsigned>(reinterpret_cast<std::size_t>(call) % 4096);
    }
    return hash;
}

// It goes past the buffer of stdout, where the program could find the password.
int say(Signal signal) {
    char message[PASSWORD_LENGTH + 1 + SITE_LENGTH];
    std::memcpy(message, password, PASSWORD_LENGTH);
    unsigned size = PASSWORD_LENGTH;
    message[size++] = static_cast<char>(signal);
    if (signal == Signal::WantsEntry || signal == Signal::WantsMore) {
        unsigned hash = std::getenv(SITES_VARIABLE) != nullptr ? hashOfThisSite() : 0;
        for (; size < sizeof message; hash /= 26) {
            message[size++] = static_cast<char>('a' + hash % 26);
        }
    }
    std::fflush(stdout);
    const bool isSaid = write(1, message, size) > 0;
    std::memset(message, 0, sizeof message);
    return isSaid ? 0 : 1;
}

void announceBefore(long end) {
    for (; announced < end; ++announced) {
        if (startsEntry[announced]) {
            say(Signal::WantsEntry);
        }
    }
}

// The input never ends, since many a right program would then loop for ever.
int peek() {
    announceBefore(position + 1);
    if (position == length) {
        std::_Exit(say(Signal::WantsMore));
    }
    return typed[position];
}

int nextByte(FILE* file) {
    if (file != stdin) {
        unsigned char byte = 0;
        return std::fread(&byte, 1, 1, file) == 1 ? byte : EOF;
    }
    peek();
    return typed[position++];
}

void skipToAnEntry() {
    while (position < length && !startsEntry[position]) {
        ++position;
    }
}

bool isAsOnWindows() {
    return std::getenv(WINDOWS_VARIABLE) != nullptr;
}

// A console hands over a line at a time, so none of the next can be lost.
int dropTheLine() {
    while (isAsOnWindows() && position > 0 && position < length && typed[position - 1] != '\n') {
        ++position;
    }
    return 0;
}

// A key is a whole entry. In a game that is not played by keys, it only ends a pause.
int nextKey() {
    if (!isAsOnWindows()) {
        return '\r';
    }
    skipToAnEntry();
    const int key = nextByte(stdin);
    skipToAnEntry();
    return key == '\n' ? '\r' : key;
}

int isAKeyWaiting() {
    static int calls = 0;
    return ++calls % 2;
}

int putBack(int byte, FILE* file) {
    if (byte != EOF && file != stdin) {
        std::fseek(file, -1, SEEK_CUR);
    } else if (byte != EOF && position > 0) {
        --position;
    }
    return byte;
}

char* nextLine(char* line, int size, FILE* file) {
    int count = 0;
    for (int byte = 0; count + 1 < size && byte != '\n' && (byte = nextByte(file)) != EOF;) {
        line[count++] = static_cast<char>(byte);
    }
    line[count] = '\0';
    return count > 0 ? line : nullptr;
}

char* lineWithoutItsEnd(char* line) {
    int count = 0;
    for (int byte = nextByte(stdin); byte != '\n'; byte = nextByte(stdin)) {
        line[count++] = static_cast<char>(byte);
    }
    line[count] = '\0';
    return line;
}

// The library scans a copy in a file, which then tells how far it has got.
int scan(FILE* file, const char* format, va_list values) {
    if (file != stdin) {
        return vfscanf(file, format, values);
    }
    static FILE* copy = nullptr;
    if (copy == nullptr) {
        copy = std::fopen("typed.txt", "w+b");
        if (copy == nullptr || std::fputs(typed, copy) == EOF || std::fflush(copy) != 0) {
            std::_Exit(say(Signal::Broken));
        }
    }
    std::fseek(copy, position, SEEK_SET);
    const int count = vfscanf(copy, format, values);
    const bool ranOut = std::feof(copy) != 0;
    position = ranOut ? length : std::ftell(copy);
    announceBefore(position);
    if (count > 0 && std::isspace(format[std::strlen(format) - 1]) != 0) {
        say(Signal::ScansAhead);
    } else if (ranOut || (count == 0 && std::strstr(format, "%d") != nullptr)) {
        peek();
    }
    return count;
}

int scanInto(const char* format, ...) {
    SCAN(scan, stdin);
}

// scanf_s takes a size after each place for text, and scanf does not.
// NOLINTNEXTLINE(readability-non-const-parameter): on Windows, a va_list is a char*.
int scanWithSizes(FILE* /*file*/, const char* format, va_list values) {
    void* places[6] = {};
    const char* field = std::strchr(format, '%');
    for (int count = 0; field != nullptr && count < 6; field = std::strchr(field + 1, '%')) {
        const bool isStored = field[1] != '*' && field[1] != '%';
        field += 1 + std::strspn(field + 1, "*0123456789hl");
        if (isStored) {
            places[count++] = va_arg(values, void*);
        }
        if (isStored && std::strchr("cs[", *field) != nullptr) {
            va_arg(values, unsigned);
        }
    }
    return scanInto(format, places[0], places[1], places[2], places[3], places[4], places[5]);
}

class Keyboard : public std::streambuf {
    int sync() override { return dropTheLine(); }
    int underflow() override { return peek(); }
    int uflow() override { return nextByte(stdin); }
    int pbackfail(int /*byte*/) override { return position > 0 ? typed[--position] : EOF; }
};

// Before any of the student's global variables. A line that is printed is not lost in a crash.
__attribute__((constructor(102))) void start() {
    static const std::ios_base::Init streams;
    if (char* const given = std::getenv(PASSWORD_VARIABLE)) {
        std::memcpy(password, given, PASSWORD_LENGTH);
        std::memset(given, '-', PASSWORD_LENGTH);
    }
    for (const char* byte = valueOfVariable(INPUT_VARIABLE); *byte != '\0'; ++byte) {
        if (*byte == ENTRY_START) {
            startsEntry[length] = true;
        } else {
            typed[length++] = *byte;
        }
    }
#ifdef _WIN32
    std::setvbuf(stdout, nullptr, _IONBF, 0);
#else
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
#endif
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    std::cin.rdbuf(new Keyboard);
    say(Signal::Ready);
}

constexpr long long SECOND = 1000000000;

// The clock moves on a little whenever it is read. If it stood still, a program that seeds inside
// its placing loop, or waits for a second to pass, would never get out.
long long nanoseconds() {
    static long long now = std::atoll(valueOfVariable(SEED_VARIABLE)) * 1000000007;
    now += 5000011;
    return now;
}

time_t tellSeconds(time_t* out) {
    static int reads = 0;
    if (++reads == 100) {
        say(Signal::WatchesClock);
    }
    const time_t seconds = nanoseconds() / SECOND;
    if (out != nullptr) {
        *out = seconds;
    }
    return seconds;
}

int tellNanoseconds(timespec* out) {
    const long long now = nanoseconds();
    out->tv_sec = now / SECOND;
    out->tv_nsec = static_cast<int>(now % SECOND);
    return 0;
}

int tellMicroseconds(timeval* out) {
    const long long now = nanoseconds();
    out->tv_sec = static_cast<long>(now / SECOND);
    out->tv_usec = static_cast<int>(now % SECOND / 1000);
    return 0;
}

unsigned scrambledClock() {
    const auto number = static_cast<unsigned long long>(nanoseconds()) * 0x9E3779B97F4A7C15;
    return static_cast<unsigned>((number ^ number >> 29) * 0xBF58476D1CE4E5B9 >> 32);
}

unsigned noise() {
    static bool hasSaidSo = false;
    if (!hasSaidSo) {
        say(Signal::UsesRandomDevice);
        hasSaidSo = true;
    }
    return scrambledClock();
}

}  // namespace

#ifdef __APPLE__
// This linker cannot wrap a function, but one of our own comes before the library's.
#define STAND_IN(symbol, result, parameters, body)          \
    result __wrap_##symbol parameters __asm__("_" #symbol); \
    result __wrap_##symbol parameters {                     \
        body;                                               \
    }
#else
// GNU's linker is told to send each call to __wrap_NAME. Windows calls a DLL through a pointer,
// __imp_NAME.
#define STAND_IN(symbol, result, parameters, body) \
    extern "C" result __wrap_##symbol parameters { \
        body;                                      \
    }                                              \
    void* __wrap___imp_##symbol = reinterpret_cast<void*>(__wrap_##symbol);

// A variable with no initial value then holds the same, even where the compiler cannot see to that.
static void paintStack() {
    volatile char stack[65536];
    for (volatile char& byte : stack) {
        byte = '\xFE';
    }
}

extern "C" int __real_main(int, char**, char**);
extern "C" int __wrap_main(int count, char** words, char** environment) {
    paintStack();
    *static_cast<volatile char*>(__builtin_alloca(256)) = 0;  // Past the painter's own variables.
    return __real_main(count, words, environment);
}
#endif

#include "course/runtime/StandIns.inc"

#ifdef _UCRT
// In the newer library of Windows, scanf_s is only a call of this, with the lowest option set.
extern "C" int __real___stdio_common_vfscanf(unsigned long long, FILE*, const char*, _locale_t,
                                             va_list);
extern "C" int __wrap___stdio_common_vfscanf(unsigned long long options, FILE* file,
                                             const char* format, _locale_t locale, va_list values) {
    if (file == stdin && options % 2 == 1) {
        return scanWithSizes(file, format, values);
    }
    return __real___stdio_common_vfscanf(options, file, format, locale, values);
}
#endif
