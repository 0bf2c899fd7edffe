// All of the checker but main, compiled in one go like the files in modules/groups/.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "compile/CodeBlocks.cpp"
#include "compile/Diagnostics.cpp"
#include "compile/Project.cpp"
#include "compile/Source.cpp"
#include "run/Archive.cpp"
#include "run/Conversation.cpp"
#include "run/Folders.cpp"
#include "run/FoldersPosix.cpp"
#include "run/FoldersWindows.cpp"
#include "run/Harness.cpp"
#include "run/ProcessPosix.cpp"
#include "run/ProcessWindows.cpp"
#include "run/Run.cpp"
#include "run/TrapSource.cpp"
// NOLINTEND(bugprone-suspicious-include)
