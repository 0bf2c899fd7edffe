#include "check_homework/run/Folders.h"

#include <algorithm>

#include "console/platform/System.h"
#include "core/Errors.h"
#include "core/internal/Text.h"

namespace checker {
namespace {

void removeWithContents(const std::string& folder) {
    for (const FolderEntry& entry : entriesOf(folder)) {
        if (entry.isFolder) {
            removeWithContents(folder + '/' + entry.name);
        } else {
            gridgames::removeFile(folder + '/' + entry.name);
        }
    }
    removeEmptyFolder(folder);
}

}  // namespace

std::vector<std::string> sourcesUnder(const std::string& folder) {
    std::vector<std::string> sources;
    for (const FolderEntry& entry : entriesOf(folder)) {
        const std::size_t dot = std::min(entry.name.rfind('.'), entry.name.size());
        if (entry.name[0] == '.' || entry.name == "__MACOSX") {
            continue;
        }
        if (entry.isFolder) {
            for (const std::string& inner : sourcesUnder(folder + '/' + entry.name)) {
                sources.push_back(entry.name + '/' + inner);
            }
        } else if (gridgames::lowerCase(entry.name.substr(dot)) == ".cpp") {
            sources.push_back(entry.name);
        }
    }
    std::sort(sources.begin(), sources.end());
    return sources;
}

Workspace::~Workspace() {
    try {
        removeWithContents(path_);
    } catch (const gridgames::InputError&) {
        // The student's program has removed the folder itself, or made part of it unreadable.
    }
}

}  // namespace checker
