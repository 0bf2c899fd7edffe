// The workshop's 31 checks, which lead a student through its headers. They give no points.
#pragma once

#include "course/assignment8/workshop/StepsProgram.h"
#include "course/judge/Assignment.h"
#include "course/judge/RunChecksMain.h"

namespace course::assignment8 {

struct StepsTaken {
    Scorecard scorecard;
    std::string notes;  // What the student's code printed to cerr, in the first step that failed.
};

StepsTaken takeSteps(StepsProgram& steps, CompiledProgram& program, const CheckOptions& options);

// What their program needs to take them under a debugger.
std::vector<EnvironmentVariable> variablesToDebug(int task);

}  // namespace course::assignment8
