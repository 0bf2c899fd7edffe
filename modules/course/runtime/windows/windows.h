// As much of this header of Windows as first courses use. None of it does anything.
#pragma once

#include <stdlib.h>
#include <string.h>

typedef void* HANDLE;
typedef int BOOL;
typedef char TCHAR;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned long DWORD;

#define FALSE 0
#define TRUE 1
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
enum { STD_OUTPUT_HANDLE, CP_UTF8, ENABLE_VIRTUAL_TERMINAL_PROCESSING };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum {
    BACKGROUND_BLUE = 16,
    BACKGROUND_GREEN = 32,
    BACKGROUND_RED = 64,
    BACKGROUND_INTENSITY = 128
};

struct COORD {
    SHORT X, Y;
};
struct CONSOLE_CURSOR_INFO {
    DWORD dwSize;
    BOOL bVisible;
};
struct SMALL_RECT {
    SHORT Left, Top, Right, Bottom;
};
struct CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
};

// The harness has these.
extern "C" void Sleep(DWORD milliseconds);
extern "C" DWORD GetTickCount();

#define DO_NOTHING(function, ...)                  \
    extern "C" inline BOOL function(__VA_ARGS__) { \
        return TRUE;                               \
    }
DO_NOTHING(Beep, DWORD, DWORD)
DO_NOTHING(FillConsoleOutputAttribute, HANDLE, WORD, DWORD, COORD, DWORD*)
DO_NOTHING(FillConsoleOutputCharacter, HANDLE, char, DWORD, COORD, DWORD*)
DO_NOTHING(GetConsoleCursorInfo, HANDLE, CONSOLE_CURSOR_INFO*)
DO_NOTHING(GetConsoleMode, HANDLE, DWORD*)
DO_NOTHING(SetConsoleCursorInfo, HANDLE, const CONSOLE_CURSOR_INFO*)
DO_NOTHING(SetConsoleCursorPosition, HANDLE, COORD)
DO_NOTHING(SetConsoleMode, HANDLE, DWORD)
DO_NOTHING(SetConsoleOutputCP, unsigned)
DO_NOTHING(SetConsoleTextAttribute, HANDLE, WORD)
DO_NOTHING(SetConsoleTitle, const char*)
DO_NOTHING(SetConsoleTitleA, const char*)
#undef DO_NOTHING

inline BOOL GetConsoleScreenBufferInfo(HANDLE, CONSOLE_SCREEN_BUFFER_INFO* info) {
    const CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}};
    *info = usual;
    return TRUE;
}

inline HANDLE GetStdHandle(DWORD) {
    return 0;
}
