// The first part of Folders.h, for Windows.
#ifdef _WIN32

#include "check_homework/run/Folders.h"
#include "console/platform/System.h"
#include "console/platform/WindowsText.h"
#include "core/Errors.h"

namespace checker {

using gridgames::toUtf8;
using gridgames::toWide;

std::vector<FolderEntry> entriesOf(const std::string& folder) {
    WIN32_FIND_DATAW found = {};
    HANDLE listing = FindFirstFileW(toWide(folder + "/*").c_str(), &found);
    if (listing == INVALID_HANDLE_VALUE) {
        throw gridgames::InputError(folder + ": this folder cannot be read");
    }
    std::vector<FolderEntry> entries;
    do {
        const std::string name = toUtf8(found.cFileName);
        // OneDrive's folders are reparse points too, but only a link has one of these two tags.
        const bool isLink = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                            (found.dwReserved0 == IO_REPARSE_TAG_SYMLINK ||
                             found.dwReserved0 == IO_REPARSE_TAG_MOUNT_POINT);
        if (name != "." && name != "..") {
            entries.push_back(
                {name, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && !isLink});
        }
    } while (FindNextFileW(listing, &found) != 0);
    FindClose(listing);
    return entries;
}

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

}  // namespace checker

#endif
