// The first part of FilesAndFolders.h, for Windows.
#ifdef _WIN32

#include <sys/stat.h>

#include <algorithm>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "core/internal/system/WindowsText.h"
#include "course/system/FilesAndFolders.h"

namespace course {

using gridgames::toUtf8;
using gridgames::toWide;

static bool isAscii(const std::string& name) {
    return std::all_of(name.begin(), name.end(), [](char byte) { return byte > 0; });
}

// MinGW's tools cannot open every name. On most disks a folder has a second, short one in ASCII.
static std::string asciiNameOf(const std::string& folder) {
    wchar_t shortName[MAX_PATH] = {};
    const DWORD length = GetShortPathNameW(toWide(folder).c_str(), shortName, MAX_PATH);
    return isAscii(folder) || length == 0 || length >= MAX_PATH ? folder : toUtf8(shortName);
}

// Its installer notes the place. A copy that another user installed is likely in the usual one.
static std::vector<std::string> foldersOfCodeBlocks() {
    wchar_t noted[MAX_PATH] = {};
    DWORD size = sizeof noted;
    RegGetValueW(HKEY_CURRENT_USER, L"Software\\CodeBlocks", L"Path", RRF_RT_REG_SZ, nullptr, noted,
                 &size);
    std::vector<std::string> folders = {toUtf8(noted)};
    for (const char* const variable : {"ProgramW6432", "ProgramFiles", "ProgramFiles(x86)"}) {
        folders.push_back(gridgames::environmentVariable(variable) + "\\CodeBlocks");
    }
    return folders;
}

std::string absolutePath(const std::string& name) {
    wchar_t whole[MAX_PATH] = {};
    const DWORD length = GetFullPathNameW(toWide(name).c_str(), MAX_PATH, whole, nullptr);
    return length == 0 || length >= MAX_PATH ? name : toUtf8(whole);
}

std::string makeTemporaryFolder() {
    wchar_t usual[MAX_PATH + 1] = {};
    GetTempPathW(MAX_PATH, usual);
    std::string parent = asciiNameOf(toUtf8(usual));
    if (!isAscii(parent)) {
        parent = gridgames::environmentVariable("SystemRoot") + "\\Temp\\";
    }
    const std::string stem =
        parent + "check_homework-" + std::to_string(gridgames::processNumber()) + '-';
    for (int number = 0;; ++number) {
        std::string folder = stem + std::to_string(number);
        if (CreateDirectoryW(toWide(folder).c_str(), nullptr) != 0) {
            return folder;
        }
        if (GetLastError() != ERROR_ALREADY_EXISTS) {
            throw gridgames::IoError("cannot make a folder in " + parent);
        }
    }
}

// A link needs rights that few users have.
void linkFile(const std::string& file, const std::string& name) {
    if (CopyFileW(toWide(file).c_str(), toWide(name).c_str(), TRUE) == 0) {
        throw gridgames::IoError("cannot copy " + file + " to the temporary folder");
    }
    SetFileAttributesW(toWide(name).c_str(), FILE_ATTRIBUTE_NORMAL);  // Or it might be read-only.
}

std::size_t sizeOfFile(const std::string& file) {
    struct _stat64 status = {};
    return _wstat64(toWide(file).c_str(), &status) == 0 ? static_cast<std::size_t>(status.st_size)
                                                        : 0;
}

std::string findCompiler(const std::string& name) {
    std::string folders = gridgames::environmentVariable("PATH");
    for (const std::string& folder : foldersOfCodeBlocks()) {
        if (gridgames::fileKind(folder) == gridgames::FileKind::Folder) {
            folders += ';' + folder + "\\MinGW\\bin";
        }
    }
    std::string wanted = name.find_first_of("/\\") == std::string::npos ? name : absolutePath(name);
    wchar_t found[MAX_PATH] = {};
    if (SearchPathW(toWide(folders).c_str(), toWide(wanted).c_str(), L".exe", MAX_PATH, found,
                    nullptr) == 0) {
        return wanted;
    }
    const std::string place = withSlashes(toUtf8(found));
    return withSlashes(asciiNameOf(folderOf(place))) + nameOf(place);
}

void removeEmptyFolder(const std::string& folder) {
    RemoveDirectoryW(toWide(folder).c_str());
}

}  // namespace course

#endif
