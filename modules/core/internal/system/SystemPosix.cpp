// System.h for Linux and macOS.
#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iostream>

#include "core/Errors.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

// Renaming onto a link would replace the link, and leave the file behind it out of date.
std::string followLinks(const std::string& fileName) {
    char* resolved = realpath(fileName.c_str(), nullptr);
    if (resolved == nullptr) {
        struct stat status = {};
        if (lstat(fileName.c_str(), &status) == 0) {
            throw IoError("it is a link that leads nowhere");
        }
        return fileName;
    }
    std::string target = resolved;
    std::free(resolved);
    return target;
}

// The permissions of the file that is being replaced, or the usual ones for a new file.
mode_t permissionsFor(const std::string& fileName) {
    struct stat status = {};
    if (stat(fileName.c_str(), &status) == 0) {
        return status.st_mode & 0777U;
    }
    const mode_t forbidden = umask(0);  // The only way to read the mask is to set it.
    umask(forbidden);
    return static_cast<mode_t>(0666 & ~forbidden);
}

bool writeAll(int file, const std::string& bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t written = write(file, bytes.data() + done, bytes.size() - done);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written < 0 ? 0 : static_cast<std::size_t>(written);
    }
    return true;
}

}  // namespace

std::vector<std::string> programArguments(int argc, char* argv[]) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

Console openConsole() {
    // These two signals would end the program without a word, at a closed pipe or a file size
    // limit.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {std::cin,
            std::cout,
            std::cerr,
            isatty(STDIN_FILENO) == 1,
            isatty(STDOUT_FILENO) == 1,
            isatty(STDERR_FILENO) == 1};
}

std::uint32_t processNumber() {
    return static_cast<std::uint32_t>(getpid());
}

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string homeFolder() {
    return environmentVariable("HOME");
}

// The XDG Base Directory Specification says to ignore a path that is not absolute.
std::string stateFolder() {
    std::string chosen = environmentVariable("XDG_STATE_HOME");
    if (chosen[0] == '/') {
        return chosen;
    }
    return homeFolder().empty() ? "" : homeFolder() + "/.local/state";
}

void makeFolder(const std::string& name) {
    mkdir(name.c_str(), 0700);
}

std::vector<FolderEntry> entriesOf(const std::string& folder) {
    DIR* const listing = opendir(folder.c_str());
    if (listing == nullptr) {
        throw InputError(folder + ": " + std::strerror(errno));
    }
    std::vector<FolderEntry> entries;
    while (const dirent* const entry = readdir(listing)) {
        const std::string name = entry->d_name;
        struct stat status = {};
        if (name != "." && name != ".." && lstat((folder + '/' + name).c_str(), &status) == 0) {
            entries.push_back({name, S_ISDIR(status.st_mode), S_ISLNK(status.st_mode)});
        }
    }
    closedir(listing);
    return entries;
}

void removeFile(const std::string& fileName) {
    unlink(fileName.c_str());
}

FileLock::FileLock(const std::string& fileName)
    : file_(open(fileName.c_str(), O_RDWR | O_CREAT, 0600)) {
    if (file_ < 0) {
        throw IoError(std::strerror(errno));
    }
    // Any other error means that this disk has no locks. To go on without is the best that is left.
    for (int tries = 1; flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tries) {
        if (tries == 1000) {
            close(file_);
            throw IoError("another program is holding " + fileName);
        }
        usleep(5000);
    }
}

FileLock::~FileLock() {
    close(file_);
}

FileKind fileKind(const std::string& fileName) {
    struct stat status = {};
    if (stat(fileName.c_str(), &status) != 0) {
        return FileKind::Missing;
    }
    if (S_ISDIR(status.st_mode)) {
        return FileKind::Folder;
    }
    return S_ISREG(status.st_mode) ? FileKind::Ordinary : FileKind::Special;
}

std::FILE* openToRead(const std::string& fileName) {
    return std::fopen(fileName.c_str(), "rb");
}

void replaceFile(const std::string& fileName, const std::string& bytes) {
    const std::string target = followLinks(fileName);
    // A rename would succeed even on a file that its owner has made read-only.
    if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) {
        throw IoError(std::strerror(errno));
    }
    // A rename is only atomic within one disk, so the new file goes in the same folder.
    std::string temporary = target.substr(0, target.rfind('/') + 1) + ".gridgames-XXXXXX";
    const int file = mkstemp(temporary.data());
    if (file < 0) {
        throw IoError(std::strerror(errno));
    }
    fchmod(file, permissionsFor(target));
    const bool saved = writeAll(file, bytes) && fsync(file) == 0 &&
                       std::rename(temporary.c_str(), target.c_str()) == 0;
    const int failure = errno;
    close(file);
    if (!saved) {
        unlink(temporary.c_str());
        throw IoError(std::strerror(failure));
    }
}

}  // namespace gridgames

#endif
