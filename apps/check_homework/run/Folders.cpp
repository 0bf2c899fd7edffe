#include "check_homework/run/Folders.h"

#include <algorithm>

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "core/internal/system/System.h"

namespace checker {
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

std::vector<std::string> filesUnder(const std::string& folder,
                                    const std::vector<std::string>& endings) {
    std::vector<std::string> files;
    for (const std::string& file : everythingUnder(folder)) {
        const auto isItsEnd = [name = gridgames::lowerCase(file)](const std::string& ending) {
            return name.size() > ending.size() &&
                   name.substr(name.size() - ending.size()) == ending;
        };
        if (std::any_of(endings.begin(), endings.end(), isItsEnd)) {
            files.push_back(file);
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

Workspace::~Workspace() {
    try {
        removeWithContents(path_);
    } catch (const gridgames::InputError&) {
        // The student's program has removed the folder itself, or made part of it unreadable.
    }
}

}  // namespace checker
