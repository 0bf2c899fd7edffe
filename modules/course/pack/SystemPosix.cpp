// System.h for Linux and macOS.
#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <cstdlib>
#include <iostream>

#include "course/pack/System.h"

namespace packer {

Words entriesOf(const std::string& folder) {
    Words names;
    if (DIR* const listing = opendir(folder.c_str())) {
        while (const dirent* const entry = readdir(listing)) {
            const std::string name = entry->d_name;
            struct stat status = {};
            if (name != "." && name != ".." && lstat((folder + '/' + name).c_str(), &status) == 0) {
                names.push_back(S_ISDIR(status.st_mode) ? name + '/' : name);
            }
        }
        closedir(listing);
    }
    return names;
}

std::FILE* openFile(const std::string& name, const char* mode) {
    return std::fopen(name.c_str(), mode);
}

bool renameFile(const std::string& from, const std::string& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

void removeEntry(const std::string& name) {
    std::remove(name.c_str());
}

void makeFolder(const std::string& name) {
    mkdir(name.c_str(), 0777);
}

std::string wholePathOf(const std::string& name) {
    char whole[PATH_MAX] = {};
    return realpath(name.c_str(), whole) == nullptr ? name : whole;
}

std::string environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

int run(const Words& command, const std::string& folder, const std::string& logFile) {
    std::vector<char*> words;
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat(logFile.c_str(), 0666), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        if (chdir(folder.c_str()) == 0) {
            execvp(words[0], words.data());
        }
        _exit(CANNOT_START);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        return CANNOT_START;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Archiver systemArchiver() {
    return {{"zip", "-q", "--no-wild"}, {"unzip", "-q"}};
}

void print(const std::string& text) {
    std::cout << text << std::flush;
}

std::string readLine() {
    std::string line;
    return std::getline(std::cin, line) ? line + '\n' : "";
}

}  // namespace packer

#endif
