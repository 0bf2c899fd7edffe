#include "core/internal/system/Files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/internal/system/System.h"

namespace gridgames {

std::string readStart(const std::string& fileName, std::size_t limit) {
    if (fileKind(fileName) == FileKind::Folder) {
        throw InputError(fileName + ": this is a folder, not a file");
    }
    std::FILE* file = openToRead(fileName);
    if (file == nullptr) {
        throw InputError(fileName + ": " + std::strerror(errno));
    }
    std::string bytes;
    char block[4096];
    while (const std::size_t count =
               std::fread(block, 1, std::min(sizeof block, limit - bytes.size()), file)) {
        bytes.append(block, count);
    }
    const int failure = std::ferror(file) != 0 ? errno : 0;
    std::fclose(file);
    if (failure != 0) {
        throw InputError(fileName + ": " + std::strerror(failure));
    }
    return bytes;
}

std::string readBytes(const std::string& fileName, std::size_t limit) {
    std::string bytes = readStart(fileName, limit + 1);
    if (bytes.size() > limit) {
        throw InputError(fileName + ": the file is larger than the limit of " +
                         std::to_string(limit / MAX_FILE_BYTES) + " MiB");
    }
    return bytes;
}

TextFile readTextFile(const std::string& fileName) {
    return {fileName, readBytes(fileName)};
}

std::string bytesIfAny(const std::string& fileName, std::size_t limit) {
    try {
        return fileKind(fileName) == FileKind::Ordinary ? readStart(fileName, limit) : "";
    } catch (const InputError&) {
        return "";
    }
}

std::vector<std::string> filesIn(const std::string& folder) {
    std::vector<std::string> names;
    try {
        for (const FolderEntry& entry : entriesOf(folder)) {
            names.push_back(entry.name);
        }
    } catch (const InputError&) {
        return {};
    }
    std::sort(names.begin(), names.end());
    return names;
}

void makeFolders(const std::string& folder) {
    for (auto end = folder.find('/', 1); end != std::string::npos;
         end = folder.find('/', end + 1)) {
        makeFolder(folder.substr(0, end));
    }
}

std::string backupNameFor(const std::string& fileName, const std::string& bytes) {
    std::string name = fileName + ".bak";
    for (int number = 2; fileKind(name) != FileKind::Missing && bytesIfAny(name) != bytes;
         ++number) {
        name = fileName + ".bak" + std::to_string(number);
    }
    return name;
}

}  // namespace gridgames
