// run_checks: compiles and checks a student's own Homework 3, and says what to do next.
#include "core/internal/system/System.h"
#include "course/homework3/workshop/LavaWorkshop.h"

int main(int argc, char* argv[]) {
    return course::runChecksMain(course::homework3::checkOwnWork, 0,
                                 gridgames::programArguments(argc, argv), gridgames::openConsole());
}
