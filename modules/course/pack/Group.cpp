// The packer: what the target `handin` runs. You need not read it, and it is in no submission.
//
// Each project's own packer includes this file, and so is compiled in one go. That lets the target
// use -fwhole-program, which throws away all code that main does not reach. It matters because
// File > New > Class adds a class to every target, and a student's class would not link in this
// one.

// NOLINTBEGIN(bugprone-suspicious-include)
#include "course/pack/Details.cpp"
#include "course/pack/Files.cpp"
#include "course/pack/Handin.cpp"
#include "course/pack/Project.cpp"
#include "course/pack/SystemPosix.cpp"
#include "course/pack/SystemWindows.cpp"
#include "course/pack/Text.cpp"
#include "course/pack/Tools.cpp"
// NOLINTEND(bugprone-suspicious-include)
