// As much of this header of Windows as first courses use. None of it does anything.
#pragma once

#include <stdlib.h>
#include <string.h>

typedef void* HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;

enum { STD_OUTPUT_HANDLE, CP_UTF8 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

inline HANDLE GetStdHandle(DWORD) {
    return 0;
}
inline int SetConsoleTextAttribute(HANDLE, WORD) {
    return 1;
}
inline int SetConsoleOutputCP(unsigned) {
    return 1;
}
inline int SetConsoleTitle(const char*) {
    return 1;
}
inline int SetConsoleTitleA(const char*) {
    return 1;
}
inline int Beep(DWORD, DWORD) {
    return 1;
}
inline void Sleep(DWORD) {}
