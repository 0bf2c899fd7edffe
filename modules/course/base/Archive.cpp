#include "course/base/Archive.h"

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Phrases.h"
#include "course/base/Run.h"

namespace course {
namespace {

using namespace gridgames;

struct Unpacker {
    std::string program;
    const char* list;        // The option that prints a line for each file, as `ls -l` would.
    std::size_t sizeColumn;  // In that line.
    const char* extract;
};

Unpacker systemsUnpacker() {
#ifdef _WIN32
    return {environmentVariable("SystemRoot") + "\\System32\\tar.exe", "-tvf", 4, "-xf"};
#else
    return {"unzip", "-Z", 3, "-qo"};
#endif
}

Finished runUnpacker(const char* option, const std::string& path, const Workspace& folder) {
    constexpr Limits LIMITS = {600, 100'000'000, 2'000'000'000, 1'000'000'000};
    std::string name = wholePathOf(path);
#ifndef _WIN32
    // unzip takes even the archive's name for a pattern.
    name = replaced(replaced(replaced(name, "[", "[[]"), "*", "[*]"), "?", "[?]");
#endif
    try {
        return Run({{systemsUnpacker().program, option, name}, folder.path(), {}, LIMITS}).finish();
    } catch (const IoError& error) {
        throw IoError(error.what() + std::string(". Install it, or extract the zip yourself"));
    }
}

bool isOtherArchive(const std::string& start) {
    return startsWith(start, "Rar!") || startsWith(start, "7z\xBC") ||
           startsWith(start, "\x1F\x8B");
}

}  // namespace

// It is known by the first names in it.
bool isDocument(const std::string& start) {
    return hasAny(start, {"[Content_Types]", "word/", "_rels/", "mimetype", "docProps/"});
}

bool isArchive(const std::string& path) {
    const std::string start = bytesIfAny(path, 100);
    return (startsWith(start, "PK\3\4") && !isDocument(start)) || isOtherArchive(start) ||
           endsWithAny(path, {".zip", ".rar", ".7z"});
}

void unpack(const std::string& path, const Workspace& folder, ArchiveLimits limits) {
    if (isOtherArchive(bytesIfAny(path, 100))) {
        throw InputError("it is a .rar, .7z or .gz archive. Make a zip of the same files");
    }
    const Unpacker unpacker = systemsUnpacker();
    long long files = 0;
    long long bytes = 0;
    for (const std::string& line : split(runUnpacker(unpacker.list, path, folder).output, "\n")) {
        const std::vector<std::string> cells = split(line, " ");
        if (cells.size() > unpacker.sizeColumn + 3 && has("-l?", {line[0]})) {
            ++files;
            bytes += parseInteger(cells[unpacker.sizeColumn]).value_or(0);
        }
    }
    if (files > limits.files || bytes > limits.megabytes * 1'000'000) {
        throw InputError("it holds more than the limit of " + std::to_string(limits.files) +
                         " files or " + std::to_string(limits.megabytes) +
                         " MB. Zip it again without the folders bin and obj");
    }
    // unzip gives 1 for a name that it has had to mend, such as one with backslashes.
    const Finished finished = runUnpacker(unpacker.extract, path, folder);
    if (hasAny(finished.output, {"disk full", "No space left", "rite error"})) {
        throw IoError("the temporary folder is full");
    }
    if (files == 0 || finished.exit.stop != Stop::Ended || finished.exit.status > 1 ||
        filesUnder(folder.path()).empty()) {
        throw InputError("it is damaged or empty, or has a password. Make the zip again");
    }
}

}  // namespace course
