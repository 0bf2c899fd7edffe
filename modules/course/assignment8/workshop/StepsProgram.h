// The folder steps/ as a program: its main, in place of the student's, calls their classes.
#pragma once

#include <string>

#include "course/compile/CompiledProgram.h"

namespace course::assignment8 {

// What the compiler is to see after the student's code, when it is asked for warnings.
std::string warningProbes();

class StepsProgram {
public:
    // Starts compiling the steps, which take longer than the student's code. The compiler must have
    // a cache.
    StepsProgram(Compiler& compiler, const Project& project);

    // Links them with the student's classes and the traps, and gives the command that runs that.
    // Throws InputError if the classes do not fit the steps.
    Command commandFor(CompiledProgram& program);

    // The bytes of the same for replaceProcess(). It has no harness, which would take the keyboard.
    std::string bytesToDebug(CompiledProgram& program);

private:
    void link(CompiledProgram& program, Strings arguments);

    BuildFolder folder_;
    CachedCompilation compilation_;
};

}  // namespace course::assignment8
