// As much of this header of Windows as first courses use. The harness has the function.
#pragma once

#include <stdlib.h>

extern "C" int _getpid();
#define getpid _getpid
