#include "course/system/FilesAndFolders.h"

#include <algorithm>

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/Strings.h"

namespace course {
namespace {

bool isLeftover(const std::string& folder, const gridgames::FolderEntry& entry) {
    if (!entry.isFolder) {
        return entry.name[0] == '#' || startsWith(entry.name, "~$") ||
               endsWithAny(entry.name, {"~", ".o", ".a", ".exe", ".layout", ".depend", "Thumbs.db",
                                        "desktop.ini", "_install.cmake", "ConfigVersion.cmake"});
    }
    // CMake's build folder and Doxygen's site may have any name, so each is known by what it holds.
    const Strings inside = gridgames::filesIn(folder + '/' + entry.name);
    return isAmong(entry.name, {"build", "bin", "obj", "CMakeFiles"}) ||
           isAmong("doxygen.css", inside) ||
           (isAmong("CMakeFiles", inside) && !isAmong("CMakeLists.txt", inside));
}

}  // namespace

void removeContents(const std::string& folder) {
    for (const gridgames::FolderEntry& entry : gridgames::entriesOf(folder)) {
        if (entry.isFolder) {
            removeWithContents(folder + '/' + entry.name);
        } else {
            gridgames::removeFile(folder + '/' + entry.name);
        }
    }
}

void removeWithContents(const std::string& folder) {
    if (gridgames::fileKind(folder) == gridgames::FileKind::Folder) {
        removeContents(folder);
        removeEmptyFolder(folder);
    }
}

bool holdsAtMost(const std::string& folder, std::size_t files, std::size_t bytes) {
    Strings folders = {folder};
    std::size_t filesSeen = 0;
    std::size_t bytesSeen = 0;
    for (std::size_t next = 0; next < folders.size() && filesSeen <= files; ++next) {
        try {
            for (const gridgames::FolderEntry& entry : gridgames::entriesOf(folders[next])) {
                const std::string path = folders[next] + '/' + entry.name;
                ++filesSeen;
                if (entry.isFolder) {
                    folders.push_back(path);
                } else {
                    bytesSeen += sizeOfFile(path);
                }
            }
        } catch (const gridgames::InputError&) {
            // Its owner may still be running, and have removed it.
            if (gridgames::fileKind(folders[next]) != gridgames::FileKind::Missing) {
                return false;
            }
        }
    }
    return filesSeen <= files && bytesSeen < bytes;
}

std::vector<std::string> filesUnder(const std::string& folder, FileFilter filter) {
    std::vector<std::string> files;
    for (const gridgames::FolderEntry& entry : gridgames::entriesOf(folder)) {
        if (entry.name[0] == '.' || entry.name == "__MACOSX" ||
            (filter == FileFilter::NoLeftovers && isLeftover(folder, entry))) {
            continue;
        }
        if (entry.isFolder) {
            for (const std::string& inner : filesUnder(folder + '/' + entry.name, filter)) {
                files.push_back(entry.name + '/' + inner);
            }
        } else if (entry.isLink || filter != FileFilter::OnlyLinks) {
            files.push_back(entry.name);
        }
    }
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

void writeFiles(const std::string& folder, const FileTexts& files) {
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

std::string normalPath(const std::string& name) {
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

TempFolder::~TempFolder() {
    try {
        removeWithContents(path_);
    } catch (const gridgames::InputError&) {
        // The student's program has removed the folder itself, or made part of it unreadable.
    }
}

}  // namespace course
