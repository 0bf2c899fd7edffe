#include "course/base/Folders.h"

#include <algorithm>

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Phrases.h"

namespace course {
namespace {

void removeWithContents(const std::string& folder) {
    for (const gridgames::FolderEntry& entry : gridgames::entriesOf(folder)) {
        if (entry.isFolder) {
            removeWithContents(folder + '/' + entry.name);
        } else {
            gridgames::removeFile(folder + '/' + entry.name);
        }
    }
    removeEmptyFolder(folder);
}

std::vector<std::string> everythingUnder(const std::string& folder) {
    std::vector<std::string> files;
    for (const gridgames::FolderEntry& entry : gridgames::entriesOf(folder)) {
        if (entry.name[0] == '.' || entry.name == "__MACOSX") {
            continue;
        }
        if (entry.isFolder) {
            for (const std::string& inner : everythingUnder(folder + '/' + entry.name)) {
                files.push_back(entry.name + '/' + inner);
            }
        } else {
            files.push_back(entry.name);
        }
    }
    return files;
}

}  // namespace

std::vector<std::string> filesUnder(const std::string& folder) {
    std::vector<std::string> files = everythingUnder(folder);
    std::sort(files.begin(), files.end());
    return files;
}

std::string readFile(const std::string& name) {
    return gridgames::readBytes(name, 200 * gridgames::MAX_FILE_BYTES);
}

void writeFile(const std::string& name, const std::string& bytes) {
    try {
        gridgames::makeFolders(folderOf(name));
        gridgames::replaceFile(name, bytes);
    } catch (const gridgames::IoError& error) {
        throw gridgames::IoError("cannot write " + name + ": " + error.what());
    }
}

void writeFiles(const std::string& folder, const Texts& files) {
    for (const auto& [name, bytes] : files) {
        writeFile(folder + name, bytes);
    }
}

std::string folderOf(const std::string& name) {
    return name.substr(0, name.rfind('/') + 1);
}

std::string nameOf(const std::string& name) {
    return name.substr(name.rfind('/') + 1);
}

std::string withSlashes(const std::string& name) {
    return replaced(name, "\\", "/");
}

std::string plainName(const std::string& name) {
    std::string plain;
    for (const std::string& part : gridgames::split(name, "/")) {
        if (part == ".." && !plain.empty()) {
            plain.erase(plain.rfind('/'));
        } else if (part != "." && part != "..") {
            plain += '/' + part;
        }
    }
    return plain.empty() ? "" : plain.substr(1);
}

Workspace::~Workspace() {
    try {
        removeWithContents(path_);
    } catch (const gridgames::InputError&) {
        // The student's program has removed the folder itself, or made part of it unreadable.
    }
}

}  // namespace course
