// The names that MinGW's usual headers have and others lack. It is included before a student's
// code.
#pragma once

// A student may well have used these names, which only POSIX has taken.
#ifdef CHECK_HOMEWORK_WITHOUT_POSIX
#include <stdlib.h>
#include <strings.h>
#define index students_index
#define random students_random
#endif

// The harness has these.
extern "C" int scanf_s(const char* format, ...);
extern "C" char* gets(char* line);
extern "C" void _sleep(unsigned long milliseconds);

#define printf_s printf
#define stricmp _stricmp
#define strcmpi _stricmp
#define _strcmpi _stricmp
#define strnicmp _strnicmp
#define _strlwr strlwr
#define _strupr strupr
#define _itoa itoa

inline int _stricmp(const char* one, const char* other) {
    return __builtin_strcasecmp(one, other);
}
inline int _strnicmp(const char* one, const char* other, unsigned long count) {
    return __builtin_strncasecmp(one, other, count);
}
inline char* strlwr(char* text) {
    for (char* letter = text; *letter != 0; ++letter) {
        *letter =
            *letter >= 'A' && *letter <= 'Z' ? static_cast<char>(*letter - 'A' + 'a') : *letter;
    }
    return text;
}
inline char* strupr(char* text) {
    for (char* letter = text; *letter != 0; ++letter) {
        *letter =
            *letter >= 'a' && *letter <= 'z' ? static_cast<char>(*letter - 'a' + 'A') : *letter;
    }
    return text;
}
inline char* itoa(int number, char* text, int base) {
    __builtin_sprintf(text, base == 16 ? "%x" : "%d", number);
    return text;
}
