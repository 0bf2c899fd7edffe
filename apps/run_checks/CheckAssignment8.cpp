// run_checks: compiles and checks a student's own Assignment 8, and says what to do next.
#include "core/internal/system/System.h"
#include "course/assignment8/workshop/HuntWorkshop.h"

int main(int argc, char* argv[]) {
    return course::runChecksMain(course::assignment8::checkOwnWork, course::assignment8::TASKS,
                                 gridgames::programArguments(argc, argv), gridgames::openConsole());
}
