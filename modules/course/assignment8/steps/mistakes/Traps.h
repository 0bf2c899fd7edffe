// The part of a line report that runs inside a student's program. At a mistake it prints a record
// of what happened and of the calls that led there, and ends the program. Mistake.h reads that.
//
// The workshop compiles this file. check_homework needs it as text, for the student's compiler, so
// the code stands in a macro that can give either, and leaves the #include lines to its user.

// NOLINTBEGIN(misc-definitions-in-headers): each program has one file that includes this.
// clang-format off
TRAP_CODE(
namespace mistakes {

// What the compiler hands to its -fsanitize checks. We stand in for their library, which MinGW lacks.
struct Place { const char* file; unsigned line; unsigned column; };
struct Type { unsigned short kind; unsigned short widthAndSign; char name[1]; };
struct Site { Place place; const Type* type; const Type* indexType; };

const int MOST_CALLS = 60;
struct Calls { std::uintptr_t addresses[MOST_CALLS]; int count; };

static bool isDebugged = false;
static void breakIntoDebugger();
static void listCalls(Calls& calls);
static std::uintptr_t startOfProgram();

// `ending` is as in "Your code crashed", or empty if the program would have gone on.
[[noreturn]] static void stop(const char* ending, const char* what, Place place = {"", 0, 0}) {
    if (isDebugged) {
        std::fprintf(stderr, "Stopped: %s\n", what);
        breakIntoDebugger();
        std::_Exit(1);
    }
    Calls calls = {};
    listCalls(calls);
    if (calls.count == MOST_CALLS && *ending != '\0') {
        what = "a function calls itself without end.";
        calls = {{calls.addresses[MOST_CALLS - 1]}, 1};  // The newest calls are only bystanders.
    }
    // The program may have been stopped in the midst of printf, which would then wait for itself.
    static char record[3000];
    int length = std::snprintf(record, 1900, "\n[[mistake\t%s\t%s\t%.1000s\t%u\t", ending, what, place.file, place.line);
    for (int index = 0; index < calls.count; ++index) {
        const unsigned long long address = calls.addresses[index] - startOfProgram();
        length += std::snprintf(record + length, 18, "%llx ", address);
    }
    std::_Exit(write(1, record, static_cast<unsigned>(length)) > 0 ? 1 : 2);
}

[[noreturn]] static void onUncaughtException() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::out_of_range&) {
        stop("", "a position for at, substr or the like is past the end, or a number is too large.");
    } catch (const std::invalid_argument&) {
        stop("", "stoi or the like was given text that is not a number.");
    } catch (const std::bad_alloc&) {
        stop("", "the memory ran out. Does a loop add to a string or a vector, or use new, for ever?");
    } catch (...) {
    }
    stop("", "an exception was thrown, and nothing caught it.");
}

const char* const BAD_ADDRESS = "this uses memory that is not its own. That is most often an index "
                                "outside its array, or a pointer that was never set.";
const char* const NO_RETURN = "this function reached its end without a return.";
const char* const BY_ZERO = "this divides by zero, with / or %.";
const char* const GAVE_UP = "the library gave up here. Is an index past the end of a string or a vector?";
const char* const STUCK = "this was still running after seconds. Can the condition of its loop ever change?";

// The compiler chooses these names. Outside a namespace, they would be the same to the linker.
extern "C" void __ubsan_handle_out_of_bounds(const Site* site, std::uintptr_t bits) {
    const bool isInt = site->indexType->widthAndSign == 11;
    const long long index = isInt ? static_cast<int>(bits) : static_cast<std::intptr_t>(bits);
    const char* const bracket = std::strchr(site->type->name, '[');  // As in 'Square [15][15]'.
    const int size = bracket == nullptr ? 0 : std::atoi(bracket + 1);
    char what[200] = {};
    if (index < -1000000 || index > 1000000) {
        std::snprintf(what, sizeof what, "index %lld looks like an int that was never given a value.", index);
    } else if (size > 0) {
        std::snprintf(what, sizeof what, "index %lld is outside an array of %d, whose %s index is %d.",
                      index, size, index < 0 ? "first" : "last", index < 0 ? 0 : size - 1);
    } else {
        std::snprintf(what, sizeof what, "index %lld is outside its array.", index);
    }
    stop("", what, site->place);
}

extern "C" void __ubsan_handle_type_mismatch_v1(const Site* site) {
    stop("crashed", "this uses a pointer that points at nothing. Was it ever set? In a constructor, "
                    "the member goes on the left of the =.", site->place);
}

// Its name before GCC 8.
extern "C" void __ubsan_handle_type_mismatch(const Site* site) { __ubsan_handle_type_mismatch_v1(site); }

// Only clang has this one, for promises that its own library makes. No beginner's line leads here.
extern "C" void __ubsan_handle_alignment_assumption() {}

extern "C" void __ubsan_handle_load_invalid_value(const Site* site) {
    stop("", "this reads a bool that was never given a value. If it is a member, set it in the "
             "constructor.", site->place);
}

extern "C" void __ubsan_handle_missing_return(const Place* place) { stop("", NO_RETURN, *place); }
extern "C" void __ubsan_handle_divrem_overflow(const Site* site) { stop("crashed", BY_ZERO, site->place); }
)

#ifdef __GNUC__
TRAP_CODE(
static _Unwind_Reason_Code addCall(_Unwind_Context* context, void* list) {
    Calls& calls = *static_cast<Calls*>(list);
    int isExact = 0;  // If not, it is where a call returns to, which may be on the next line.
    const std::uintptr_t address = _Unwind_GetIPInfo(context, &isExact);
    calls.addresses[calls.count++] = isExact != 0 ? address : address - 1;
    return calls.count < MOST_CALLS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void listCalls(Calls& calls) { _Unwind_Backtrace(addCall, &calls); }
)
#else
TRAP_CODE(static void listCalls(Calls&) {})
#endif

#ifdef _WIN32
TRAP_CODE(
static void breakIntoDebugger() { DebugBreak(); }

// Where the section .text begins.
static std::uintptr_t startOfProgram() { return reinterpret_cast<std::uintptr_t>(GetModuleHandleA(nullptr)) + 0x1000; }

static LONG WINAPI onCrash(EXCEPTION_POINTERS* details) {
    const DWORD THROWN_BY_GCC = 0x20474343;
    const DWORD code = details->ExceptionRecord->ExceptionCode;
    if (code == THROWN_BY_GCC) {
        return EXCEPTION_CONTINUE_EXECUTION;  // Its library goes on to std::terminate.
    }
    if (code == EXCEPTION_SINGLE_STEP) {
        stop("got stuck", STUCK);
    }
    stop("crashed", code == EXCEPTION_INT_DIVIDE_BY_ZERO ? BY_ZERO
                    : code == EXCEPTION_ILLEGAL_INSTRUCTION ? NO_RETURN : BAD_ADDRESS);
}

static void setTraps() {
    std::set_terminate(onUncaughtException);
    std::signal(SIGABRT, [](int) { stop("crashed", GAVE_UP); });
    ULONG spareStack = 1 << 16;  // For onCrash, after a function has called itself for ever.
    SetThreadStackGuarantee(&spareStack);
    SetUnhandledExceptionFilter(onCrash);
}
})
#else
#ifdef __linux__
TRAP_CODE(static std::uintptr_t startOfProgram() { return _r_debug.r_map->l_addr; })
#else
TRAP_CODE(static std::uintptr_t startOfProgram() { return 0; })
#endif
TRAP_CODE(
static void breakIntoDebugger() { std::raise(SIGTRAP); }

static void onSignal(int number) {
    if (number == SIGXCPU) {
        stop("got stuck", STUCK);
    }
    stop("crashed", number == SIGFPE ? BY_ZERO
                    : number == SIGABRT ? GAVE_UP
                    : number == SIGILL || number == SIGTRAP ? NO_RETURN : BAD_ADDRESS);
}

static void setTraps() {
    std::set_terminate(onUncaughtException);
    // A function that calls itself for ever uses up the stack, so onSignal gets its own.
    static char spareMemory[1 << 17];
    stack_t spareStack = {};
    spareStack.ss_sp = spareMemory;
    spareStack.ss_size = sizeof spareMemory;
    sigaltstack(&spareStack, nullptr);
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK;
    action.sa_handler = onSignal;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU}) {
        sigaction(number, &action, nullptr);
    }
}
})
#endif
// clang-format on
// NOLINTEND(misc-definitions-in-headers)
