// System.h for Windows. Its `char` functions use a local code page that lacks most letters, so
// names and the console's text go through the wide ones.
#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX  // Or windows.h would make macros of min and max.
#endif
#include <windows.h>

#include <cstdlib>
#include <iostream>

#include "course/pack/System.h"

namespace packer {

static std::wstring wide(const std::string& text) {
    std::vector<wchar_t> units(text.size() + 1);  // Never more units than bytes.
    MultiByteToWideChar(CP_UTF8, 0, text.c_str(), -1, units.data(), static_cast<int>(units.size()));
    return units.data();
}

static std::string utf8(const std::wstring& text) {
    std::vector<char> bytes(3 * text.size() + 1);  // Never more than three bytes a unit.
    WideCharToMultiByte(CP_UTF8, 0, text.c_str(), -1, bytes.data(), static_cast<int>(bytes.size()),
                        nullptr, nullptr);
    return bytes.data();
}

Words entriesOf(const std::string& folder) {
    Words names;
    WIN32_FIND_DATAW found = {};
    HANDLE listing = FindFirstFileW(wide(folder + "/*").c_str(), &found);
    for (bool more = listing != INVALID_HANDLE_VALUE; more;
         more = FindNextFileW(listing, &found) != 0) {
        // OneDrive's folders are reparse points too, but only a link stands for another name.
        const bool isLink = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                            IsReparseTagNameSurrogate(found.dwReserved0) != 0;
        const bool isFolder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && !isLink;
        const std::string name = utf8(found.cFileName);
        if (name != "." && name != "..") {
            names.push_back(isFolder ? name + '/' : name);
        }
    }
    FindClose(listing);
    return names;
}

std::FILE* openFile(const std::string& name, const char* mode) {
    return _wfopen(wide(name).c_str(), wide(mode).c_str());
}

bool renameFile(const std::string& from, const std::string& to) {
    return _wrename(wide(from).c_str(), wide(to).c_str()) == 0;
}

void removeEntry(const std::string& name) {
    DeleteFileW(wide(name).c_str());
    RemoveDirectoryW(wide(name).c_str());
}

void makeFolder(const std::string& name) {
    CreateDirectoryW(wide(name).c_str(), nullptr);
}

std::string wholePathOf(const std::string& name) {
    wchar_t whole[4096] = {};
    return _wfullpath(whole, wide(name).c_str(), 4096) == nullptr ? name : utf8(whole);
}

std::string environmentVariable(const char* name) {
    const wchar_t* const value = _wgetenv(wide(name).c_str());
    return value == nullptr ? "" : utf8(value);
}

int run(const Words& command, const std::string& folder, const std::string& logFile) {
    std::wstring line;
    for (const std::string& word : command) {
        line += wide('"' + word + "\" ");  // No file's name holds a quote.
    }
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
    STARTUPINFOW streams = {};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdOutput =
        CreateFileW(wide(logFile).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    streams.hStdError = streams.hStdOutput;
    PROCESS_INFORMATION child = {};
    DWORD status = CANNOT_START;
    if (CreateProcessW(nullptr, &line.front(), nullptr, nullptr, TRUE, 0, nullptr,
                       wide(wholePathOf(folder)).c_str(), &streams, &child) != 0) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
        CloseHandle(child.hProcess);
        CloseHandle(child.hThread);
    }
    CloseHandle(streams.hStdOutput);
    return static_cast<int>(status);
}

// By its whole path, since the tar of Git Bash may come first on the PATH, and writes no zips.
Archiver systemArchiver() {
    const std::string tar = environmentVariable("SystemRoot") + "\\System32\\tar.exe";
    return {{tar, "-a", "-cf"}, {tar, "-xf"}};
}

void print(const std::string& text) {
    const std::wstring units = wide(text);
    DWORD written = 0;
    if (WriteConsoleW(GetStdHandle(STD_OUTPUT_HANDLE), units.data(),
                      static_cast<DWORD>(units.size()), &written, nullptr) == 0) {
        std::cout << text << std::flush;  // It goes to a pipe or a file.
    }
}

std::string readLine() {
    wchar_t typed[1024] = {};
    DWORD count = 0;
    if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed, 1023, &count, nullptr) != 0) {
        return utf8(std::wstring(typed, count));
    }
    std::string line;
    return std::getline(std::cin, line) ? line + '\n' : "";
}

}  // namespace packer

#endif
