#include "course/base/Archive.h"

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Phrases.h"
#include "course/base/Run.h"

namespace course {
namespace {

using namespace gridgames;

struct ZipTools {
    Words pack;              // The zip's name follows, and then its files.
    Words list;              // It prints a line for each file, as `ls -l` would.
    std::size_t sizeColumn;  // In that line.
    Words extract;
};

ZipTools systemsZipTools() {
#ifdef _WIN32
    // By its whole path, since the tar of Git Bash may come first on the PATH, and knows no zips.
    const std::string tar = environmentVariable("SystemRoot") + "\\System32\\tar.exe";
    return {{tar, "-a", "-cf"}, {tar, "-tvf"}, 4, {tar, "-xf"}};
#else
    return {{"zip", "-q", "-nw"}, {"unzip", "-Z"}, 3, {"unzip", "-qo"}};
#endif
}

constexpr Limits ZIP_LIMITS = {600, 100'000'000, 2'000'000'000, 1'000'000'000};

Finished runUnpacker(const Words& tool, const std::string& path, const Workspace& folder) {
    // On Windows the tool cannot open every name, so it is given no more of one than it needs.
    std::string name =
        startsWith(path, folder.file("")) ? path.substr(folder.file("").size()) : wholePathOf(path);
#ifndef _WIN32
    // unzip takes even the archive's name for a pattern.
    name = replaced(replaced(replaced(name, "[", "[[]"), "*", "[*]"), "?", "[?]");
#endif
    try {
        return Run({joined({tool, {name}}), folder.path(), {}, ZIP_LIMITS}).finish();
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
    const ZipTools unpacker = systemsZipTools();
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

std::string zipOf(const Texts& files) {
    const std::string cmake = environmentVariable("HANDIN_CMAKE");
    Words words = joined({systemsZipTools().pack, {"../made.zip"}, {"--"}});
    if (!cmake.empty()) {
        words = {cmake, "-E", "tar", "cf", "../made.zip", "--format=zip"};
    }
    for (const auto& file : files) {
        words.push_back(file.first);
    }
    const Workspace folder;
    writeFiles(folder.file("files/"), files);
    const Finished finished = Run({words, folder.file("files"), {}, ZIP_LIMITS}).finish();
    if (!finished.succeeded()) {
        throw IoError(words[0] + " failed: " + finished.output.substr(0, 300));
    }
    return readFile(folder.file("made.zip"));
}

}  // namespace course
