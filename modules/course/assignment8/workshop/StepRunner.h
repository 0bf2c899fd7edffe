// The workshop's 31 checks, which lead a student through its headers. They give no points.
#pragma once

#include "course/judge/Assignment.h"

namespace course::assignment8 {

// For Build::startOnTester().
constexpr const char* STEPS_FOLDER = "course/assignment8/workshop/steps/";

struct StepsWanted {
    int task = 0;  // 0 is all three.
    bool goesOnWhenStuck = false;
};

struct StepsTaken {
    Scorecard scorecard;
    std::string notes;  // What the student's code printed to cerr, in the first step that failed.
};

// The build must be finished.
StepsTaken takeSteps(Build& build, StepsWanted wanted);

// What the tester needs to take them under a debugger.
std::vector<EnvironmentVariable> variablesToDebug(StepsWanted wanted);

}  // namespace course::assignment8
