// The packer: what the target `handin` runs. You need not read it, and it is in no submission.
//
// Each project's own packer includes this file, and so is compiled in one go. That lets the target
// use -fwhole-program, which throws away all code that main does not reach. It matters because
// File > New > Class adds a class to every target, and a student's class would not link in this
// one.

// NOLINTBEGIN(bugprone-suspicious-include)
#include "Details.cpp"
#include "Files.cpp"
#include "Handin.cpp"
#include "Project.cpp"
#include "SystemPosix.cpp"
#include "SystemWindows.cpp"
#include "Text.cpp"
#include "Tools.cpp"
// NOLINTEND(bugprone-suspicious-include)
