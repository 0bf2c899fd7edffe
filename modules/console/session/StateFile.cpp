#include "console/session/StateFile.h"

#include <cctype>
#include <utility>

#include "console/control/Files.h"
#include "console/platform/System.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// A game may have any name, but a file may not.
std::string safeName(std::string name) {
    for (char& byte : name) {
        byte = std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '-' ? byte : '_';
    }
    return name;
}

void makeFoldersFor(const std::string& fileName) {
    for (auto end = fileName.find('/', 1); end != std::string::npos;
         end = fileName.find('/', end + 1)) {
        makeFolder(fileName.substr(0, end));
    }
}

}  // namespace

StateFile::StateFile(const std::string& stateFolder, const std::string& name, Check check)
    : stem_(stateFolder.empty() ? "" : stateFolder + "/gridgames/" + safeName(name)),
      check_(check) {}

std::string StateFile::nameNumbered(int number) const {
    return stem_ + (number == 1 ? "" : '-' + std::to_string(number)) + ".txt";
}

StateFile::Contents StateFile::read() {
    if (stem_.empty()) {
        return {};
    }
    // The highest number is the one in use, even after the user has deleted a damaged lower one.
    int number = 9;
    while (number > 1 && fileKind(nameNumbered(number)) == FileKind::Missing) {
        --number;
    }
    for (; fileKind(nameNumbered(number)) != FileKind::Missing; ++number) {
        const std::string name = nameNumbered(number);
        try {
            if (fileKind(name) == FileKind::Special) {
                throw InputError(name + ": this is not an ordinary file");  // A pipe would hang.
            }
            const std::string bytes = readBytes(name);
            check_(name, bytes);
            if (distrusted_.count(name) == 0) {
                return {name, bytes};
            }
        } catch (const InputError& error) {
            note(std::string(error.what()) + ". That file is left as it is");
        }
    }
    return {nameNumbered(number), ""};
}

void StateFile::change(const std::function<std::string(const Contents&)>& edit) {
    if (stem_.empty()) {
        return;
    }
    try {
        makeFoldersFor(stem_);
        const FileLock lock(stem_ + ".lock");
        const Contents old = read();
        const std::string bytes = edit(old);
        if (bytes.empty()) {
            removeFile(old.name);
        } else if (bytes != old.bytes) {
            replaceFile(old.name, bytes);
        }
    } catch (const IoError& error) {
        note("cannot write " + stem_ + ".txt: " + error.what());
    }
}

void StateFile::note(const std::string& trouble) {
    if (troubles_.insert(trouble).second) {
        notes_ += "Note: " + printable(trouble) + ".\n";
    }
}

std::string StateFile::takeNotes() {
    return std::exchange(notes_, "");
}

}  // namespace gridgames
