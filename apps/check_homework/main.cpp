// check_homework: compiles a student's program, plays it and marks it.
#include "core/internal/system/System.h"
#include "course/Program.h"

int main(int argc, char* argv[]) {
    return course::runProgram(gridgames::programArguments(argc, argv), gridgames::openConsole());
}
