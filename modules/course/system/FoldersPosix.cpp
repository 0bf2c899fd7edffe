// The first part of FilesAndFolders.h, for Linux and macOS.
#ifndef _WIN32

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"

namespace course {

std::string absolutePath(const std::string& name) {
    char here[PATH_MAX] = {};
    return name[0] == '/' || getcwd(here, sizeof here) == nullptr ? name : here + ('/' + name);
}

std::string makeTemporaryFolder() {
    const std::string chosen = gridgames::environmentVariable("TMPDIR");
    const std::string parent = chosen.empty() ? "/tmp" : absolutePath(chosen);
    std::string folder = parent + "/check_homework-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        throw gridgames::IoError("cannot make a folder in " + parent + ": " + std::strerror(errno));
    }
    return folder;
}

void linkFile(const std::string& file, const std::string& name) {
    if (symlink(absolutePath(file).c_str(), name.c_str()) != 0) {
        throw gridgames::IoError("cannot write " + name + ": " + std::strerror(errno));
    }
}

std::size_t sizeOfFile(const std::string& file) {
    struct stat status = {};
    return stat(file.c_str(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

std::string findCompiler(const std::string& name) {
    return name.find('/') == std::string::npos ? name : absolutePath(name);
}

void removeEmptyFolder(const std::string& folder) {
    rmdir(folder.c_str());
}

}  // namespace course

#endif
