// check_homework: compiles a student's program, plays it and marks it.
#include "classroom/CheckHomework.h"
#include "core/internal/system/System.h"

int main(int argc, char* argv[]) {
    return course::checkHomework(gridgames::programArguments(argc, argv), gridgames::openConsole());
}
