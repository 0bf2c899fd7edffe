// Compiles the one-file edition, unchanged, as a function whose seed a test can choose.

// The headers come first, so that the two macros reach only the edition's own code.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <limits>
#include <string>

// NOLINTBEGIN(readability-identifier-naming,bugprone-suspicious-include)
#define time(unused) seed
#define main() playHomework(unsigned seed)
#include "handin/euidHW3.cpp"
// NOLINTEND(readability-identifier-naming,bugprone-suspicious-include)
