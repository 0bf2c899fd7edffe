#include "course/system/Zip.h"

#include <set>

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/ProgramRun.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

struct ZipTools {
    Strings pack;   // The zip's name follows, and then its files.
    Strings list;   // It prints each name on a line.
    Strings print;  // It prints the bytes of all the files.
    Strings extract;
};

ZipTools systemsZipTools() {
#ifdef _WIN32
    // By its whole path, since the tar of Git Bash may come first on the PATH, and knows no zips.
    const std::string tar = environmentVariable("SystemRoot") + "\\System32\\tar.exe";
    return {{tar, "-a", "-cf"}, {tar, "-tf"}, {tar, "-xOf"}, {tar, "-xf"}};
#elif defined(__APPLE__)
    // Apple's unzip stops at a name that is not ASCII.
    const std::string tar = "/usr/bin/tar";
    return {{"zip", "-q", "-nw"}, {tar, "-tf"}, {tar, "-xOf"}, {tar, "-xf"}};
#else
    return {{"zip", "-q", "-nw"}, {"unzip", "-Z1"}, {"unzip", "-p"}, {"unzip", "-qo"}};
#endif
}

constexpr const char* PLAIN_NAME = "archive.zip";

Command zipCommand(const Strings& words, const std::string& folder) {
    Command command = {words, folder};
    command.limits.processorSeconds = 600;
    command.limits.fileBytes = 1'000'000'000;
    return command;
}

// The zip lies in another folder. It is named from beside that, since tar.exe cannot open every
// name, and unzip takes a name for a pattern.
ProgramRun startUnpacker(const Strings& tool, const TempFolder& source, const TempFolder& folder) {
    const std::string name = "../" + nameOf(withSlashes(source.path())) + '/' + PLAIN_NAME;
    try {
        return ProgramRun(zipCommand(joined({tool, {name}}), folder.path()));
    } catch (const IoError& error) {
        throw IoError(error.what() + std::string(". Install it, or extract the zip yourself"));
    }
}

bool isOtherArchive(const std::string& start) {
    return startsWith(start, "Rar!") || startsWith(start, "7z\xBC") ||
           startsWith(start, "\x1F\x8B");
}

// With the record of 22 bytes that closes its list of files. One that was cut short does not.
bool endsAsAZip(const std::string& path) {
    char start[5] = {};
    if (std::FILE* const file = openToRead(path)) {
        if (std::fseek(file, -22, SEEK_END) != 0 || std::fread(start, 1, 4, file) != 4) {
            start[0] = '\0';
        }
        std::fclose(file);
    }
    return std::string(start) == "PK\5\6";
}

// A zip need not list the folders that its files are in. The count stops when it is past `most`.
std::size_t countOfFilesAndFolders(const std::string& listing, std::size_t most) {
    std::set<std::string> folders;
    std::size_t files = 0;
    for (const std::string& name : linesOf(withSlashes(listing))) {
        if (!endsWith(name, "/")) {
            ++files;
        }
        for (std::size_t slash = name.find('/');
             slash != std::string::npos && folders.size() <= most;
             slash = name.find('/', slash + 1)) {
            folders.insert(name.substr(0, slash));
        }
    }
    return files + folders.size();
}

// The sizes in a zip's header may be false, so it is first unpacked to nowhere.
void takeFrom(UnzipLimit& unzipLimit, const TempFolder& source, const TempFolder& folder) {
    const ZipTools unpacker = systemsZipTools();
    UnzipLimit after = unzipLimit;
    after.files += countOfFilesAndFolders(
        startUnpacker(unpacker.list, source, folder).finish().output, after.mostFiles);
    const auto isWithinLimits = [&after] {
        return after.files <= after.mostFiles && after.bytes <= after.mostBytes;
    };
    startUnpacker(unpacker.print, source, folder).follow([&](const std::string& bytes) {
        after.bytes += bytes.size();
        return isWithinLimits();
    });
    if (!isWithinLimits()) {
        throw InputError("it takes the submission past the limit of " +
                         std::to_string(after.mostFiles) + " files and folders or " +
                         std::to_string(after.mostBytes / MEGABYTE) +
                         " MB. Zip it again without the folders bin and obj");
    }
    unzipLimit = after;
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

void unpack(const std::string& path, const TempFolder& folder, UnzipLimit& unzipLimit) {
    if (isOtherArchive(bytesIfAny(path, 100))) {
        throw InputError("it is a .rar, .7z or .gz archive. Make a zip of the same files");
    }
    const TempFolder source;
    linkFile(path, source.file(PLAIN_NAME));
    takeFrom(unzipLimit, source, folder);
    const RunResult finished = startUnpacker(systemsZipTools().extract, source, folder).finish();
    if (hasAny(finished.output, {"disk full", "No space left", "rite error"})) {
        throw IoError("the temporary folder is full");
    }
    // Both tools give 1 for a name that they had to mend, but also for a zip that was cut short.
    const bool isWhole =
        finished.exit.status == 0 || (finished.exit.status == 1 && endsAsAZip(path));
    if (finished.exit.stop != Stop::Ended || !isWhole || filesUnder(folder.path()).empty()) {
        throw InputError("it is damaged or empty, or has a password. Make the zip again");
    }
}

std::string zipOf(const FileTexts& files) {
    const std::string cmake = environmentVariable("HANDIN_CMAKE");
    Strings words = joined({systemsZipTools().pack, {"../made.zip"}, {"--"}});
    if (!cmake.empty()) {
        words = {cmake, "-E", "tar", "cf", "../made.zip", "--format=zip"};
    }
    for (const auto& file : files) {
        words.push_back(file.first);
    }
    const TempFolder folder;
    writeFiles(folder.file("files/"), files);
    const RunResult finished = ProgramRun(zipCommand(words, folder.file("files"))).finish();
    if (!finished.succeeded()) {
        throw IoError(words[0] + " failed: " + finished.output.substr(0, 300));
    }
    return readFile(folder.file("made.zip"));
}

}  // namespace course
