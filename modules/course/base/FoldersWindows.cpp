// The first part of Folders.h, for Windows.
#ifdef _WIN32

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "core/internal/system/WindowsText.h"
#include "course/base/Folders.h"

namespace course {

using gridgames::toUtf8;
using gridgames::toWide;

std::string wholePathOf(const std::string& name) {
    wchar_t whole[MAX_PATH] = {};
    const DWORD length = GetFullPathNameW(toWide(name).c_str(), MAX_PATH, whole, nullptr);
    return length == 0 || length >= MAX_PATH ? name : toUtf8(whole);
}

std::string makeTemporaryFolder() {
    wchar_t parent[MAX_PATH + 1] = {};
    GetTempPathW(MAX_PATH, parent);
    const std::string stem =
        toUtf8(parent) + "check_homework-" + std::to_string(gridgames::processNumber()) + '-';
    for (int number = 0;; ++number) {
        std::string folder = stem + std::to_string(number);
        if (CreateDirectoryW(toWide(folder).c_str(), nullptr) != 0) {
            return folder;
        }
        if (GetLastError() != ERROR_ALREADY_EXISTS) {
            throw gridgames::IoError("cannot make a folder in " + toUtf8(parent));
        }
    }
}

void removeEmptyFolder(const std::string& folder) {
    RemoveDirectoryW(toWide(folder).c_str());
}

}  // namespace course

#endif
