// The traps, which stop a student's program at a beginner's mistake. They print a record of what
// happened and of the calls that led there, which MistakeAtLine.h reads.
#pragma once

namespace course {

// In a Transcript, this stands for Signal::Trapped. After it come, with tabs between: the Trap, a
// sentence, the file and the line if the compiler told them, any array that was overrun, and the
// addresses of the calls.
constexpr const char* TRAP_RECORD = "\n[[mistake\t";

// If this is set, a trap stops in the debugger, and there is no limit on time.
constexpr const char* DEBUGGER_VARIABLE = "CHECK_HOMEWORK_DEBUGGER";

enum class Trap : char {
    Mistake = 'M',  // Without the traps, the program might have gone on.
    Crash = 'C',
    EndlessLoop = 'E'
};

// Prints the record and ends the program.
[[noreturn]] void stopAt(Trap trap, const char* what);

}  // namespace course
