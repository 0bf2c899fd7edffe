// The two lowest layers of the console library, compiled in one go. docs/tour.md says why.
#include "console/control/Controller.cpp"
#include "console/control/Saver.cpp"
#include "console/control/Seeds.cpp"
#include "console/platform/EscapeCodes.cpp"
#include "console/platform/KeyDecoder.cpp"
#include "console/platform/KeyEventsWindows.cpp"
#include "console/platform/TerminalPosix.cpp"
#include "console/platform/TerminalWindows.cpp"
