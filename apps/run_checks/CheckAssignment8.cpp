// run_checks: compiles and checks a student's own Assignment 8, and says what to do next.
#include "core/internal/system/System.h"
#include "course/assignment8/workshop/RunChecks.h"

int main(int argc, char* argv[]) {
    return course::assignment8::checkOwnWork(gridgames::programArguments(argc, argv),
                                             gridgames::openConsole());
}
