// As much of this header of Windows as first courses use. The harness has the functions.
#pragma once

#include <stdio.h>
#include <stdlib.h>

extern "C" int getch(), _getch(), getche(), _getche(), kbhit(), _kbhit();
#define putch putchar
#define _putch putchar
