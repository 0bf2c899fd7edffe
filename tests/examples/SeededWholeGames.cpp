// Compiles the design page's two programs, unchanged, as functions whose seed a test can choose.

// The headers come first, so that the macros reach only the programs' own code.
#include <ctime>
#include <iostream>

#include "flashlight/Referee.h"
#include "lava/LavaReferee.h"

// NOLINTBEGIN(readability-identifier-naming,bugprone-suspicious-include)
#define time(unused) seed
#define main() playWholeHunt(unsigned seed)
#include "../../docs/examples/flashlight/WholeHunt.cpp"
#undef main
#define main() playWholeLavaGame(unsigned seed)
#include "../../docs/examples/lava/WholeLavaGame.cpp"
// NOLINTEND(readability-identifier-naming,bugprone-suspicious-include)
