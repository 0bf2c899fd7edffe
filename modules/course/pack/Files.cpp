#include "course/pack/Files.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "course/pack/Text.h"

namespace packer {

static std::runtime_error cannot(const std::string& action, const std::string& name) {
    const std::string reason = std::strerror(errno);
    return std::runtime_error("cannot " + action + ' ' + name + ": " + reason);
}

bool exists(const std::string& name) {
    std::FILE* const file = openFile(name, "rb");
    return file != nullptr && std::fclose(file) == 0;
}

std::string readFile(const std::string& name) {
    std::FILE* const file = openFile(name, "rb");
    if (file == nullptr) {
        throw cannot("read", name);
    }
    std::string bytes;
    char block[4096];
    while (const size_t count = std::fread(block, 1, sizeof block, file)) {
        bytes.append(block, count);
    }
    const bool isWhole = std::ferror(file) == 0;
    if (std::fclose(file) != 0 || !isWhole) {
        throw cannot("read", name);
    }
    return bytes;
}

void makeFolders(const std::string& folder) {
    std::string soFar;
    for (const std::string& part : split(folder, '/')) {
        soFar += part + '/';
        makeFolder(soFar);
    }
}

void writeFile(const std::string& name, const std::string& bytes) {
    makeFolders(folderOf(name));
    std::FILE* const file = openFile(name, "wb");
    if (file == nullptr) {
        throw cannot("write", name);
    }
    const bool isWhole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (std::fclose(file) != 0 || !isWhole) {
        throw cannot("write", name);
    }
}

void moveFile(const std::string& from, const std::string& to) {
    makeFolders(folderOf(to));
    if (!renameFile(from, to)) {
        throw cannot("move", from + " (is it open in another program?)");
    }
}

void removeWithContents(const std::string& folder) {
    for (const std::string& entry : entriesOf(folder)) {
        if (entry.back() == '/') {
            removeWithContents(folder + entry);
        } else {
            removeEntry(folder + entry);
        }
    }
    removeEntry(folder);
}

static bool isLeftBehind(const std::string& entry) {
    return startsWithAny(entry, {".", "#", "~$"}) ||
           isAmong(entry, {"build/", "bin/", "obj/", "CMakeFiles/", "__MACOSX/", "Thumbs.db",
                           "desktop.ini"}) ||
           endsWithAny(entry, {"~", ".o", ".a", ".exe", ".layout", ".depend", "_install.cmake",
                               "ConfigVersion.cmake"});
}

Words filesUnder(const std::string& folder) {
    const Words entries = entriesOf(folder);
    Words files;
    // CMake's build folder may have any name. CMake has written to it, and nobody else has.
    if (isAmong("CMakeFiles/", entries) && !isAmong("CMakeLists.txt", entries)) {
        return files;
    }
    for (const std::string& entry : entries) {
        if (isLeftBehind(entry)) {
            continue;
        }
        for (const std::string& inner :
             entry.back() == '/' ? filesUnder(folder + entry) : Words{""}) {
            files.push_back(entry + inner);
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace packer
