// Compiles the workshop's main.cpp, unchanged, as a function whose seed a test can choose.

// The headers come first, so that the two macros reach only the workshop's own code.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

// NOLINTBEGIN(readability-identifier-naming,bugprone-suspicious-include)
#define time(unused) seed
#define main() playWorkshop(unsigned seed)
#include "workshop/assignment8/main.cpp"
// NOLINTEND(readability-identifier-naming,bugprone-suspicious-include)
