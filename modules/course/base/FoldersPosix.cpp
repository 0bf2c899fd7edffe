// The first part of Folders.h, for Linux and macOS.
#ifndef _WIN32

#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/base/Folders.h"

namespace course {

std::string wholePathOf(const std::string& name) {
    char here[PATH_MAX] = {};
    return name[0] == '/' || getcwd(here, sizeof here) == nullptr ? name : here + ('/' + name);
}

std::string makeTemporaryFolder() {
    const std::string chosen = gridgames::environmentVariable("TMPDIR");
    const std::string parent = chosen.empty() ? "/tmp" : wholePathOf(chosen);
    std::string folder = parent + "/check_homework-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        throw gridgames::IoError("cannot make a folder in " + parent + ": " + std::strerror(errno));
    }
    return folder;
}

void removeEmptyFolder(const std::string& folder) {
    rmdir(folder.c_str());
}

}  // namespace course

#endif
