// The folder steps/ as a program: its main, in place of the student's, calls their classes.
#pragma once

#include <string>

#include "course/compile/CompiledProgram.h"

namespace course::assignment8 {

// What the compiler is to see after the student's code, when it is asked for warnings.
std::string warningProbes();

// Links it with the traps, and gives the command that runs it. The compiler must have a cache.
// Throws InputError if the student's classes do not fit the steps.
Command buildSteps(CompiledProgram& program);

// The bytes of the same for replaceProcess(). It has no harness, which would take the keyboard.
std::string buildStepsToDebug(CompiledProgram& program);

}  // namespace course::assignment8
