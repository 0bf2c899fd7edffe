// The workshop's 31 checks, which lead a student through its headers. They give no points.
#pragma once

#include "course/judge/Assignment.h"

namespace course::assignment8 {

struct StepsWanted {
    int task = 0;  // 0 is all three.
    bool goesOnWhenStuck = false;
};

struct StepsTaken {
    Scorecard scorecard;
    std::string notes;  // What the student's code printed to cerr, in the first step that failed.
};

StepsTaken takeSteps(CompiledProgram& program, StepsWanted wanted);

// What their program needs to take them under a debugger.
std::vector<EnvironmentVariable> variablesToDebug(StepsWanted wanted);

}  // namespace course::assignment8
