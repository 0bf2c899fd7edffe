#include "console/control/Files.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "console/platform/System.h"
#include "core/Record.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

constexpr std::size_t MAX_FILE_BYTES = std::size_t{1024} * 1024;

// Reads no more than `limit` bytes, so that even an endless file is refused at once.
std::string readStart(const std::string& fileName, std::size_t limit) {
    if (fileKind(fileName) == FileKind::Folder) {
        throw InputError(fileName + ": this is a folder, not a file");
    }
    std::FILE* file = openToRead(fileName);
    if (file == nullptr) {
        throw InputError(fileName + ": " + std::strerror(errno));
    }
    std::string bytes(limit, '\0');
    bytes.resize(std::fread(bytes.data(), 1, limit, file));
    const int failure = std::ferror(file) != 0 ? errno : 0;
    std::fclose(file);
    if (failure != 0) {
        throw InputError(fileName + ": " + std::strerror(failure));
    }
    return bytes;
}

bool holdsRecord(const std::string& fileName) {
    constexpr std::size_t ENOUGH_FOR_FIRST_LINE = 1024;
    try {
        return isRecord(TextFile(fileName, readStart(fileName, ENOUGH_FOR_FIRST_LINE)));
    } catch (const InputError&) {
        return false;  // What cannot be read as text is not known to be ours.
    }
}

}  // namespace

TextFile readTextFile(const std::string& fileName) {
    const std::string bytes = readStart(fileName, MAX_FILE_BYTES + 1);
    if (bytes.size() > MAX_FILE_BYTES) {
        throw InputError(fileName + ": the file is larger than the limit of 1 MiB");
    }
    return {fileName, bytes};
}

std::optional<std::string> saveMatch(const Match& match, const std::string& fileName) {
    const std::string failed = "cannot save to " + fileName + ": ";
    if (fileName.find('\0') != std::string::npos) {
        return printable(failed) + "a file name cannot hold a zero byte";
    }
    if (!match.game().setup().board) {
        return failed + "this game does not give its board in Game::setup()";
    }
    const FileKind kind = fileKind(fileName);
    if (kind == FileKind::Folder) {
        return failed + "it is a folder";
    }
    if (kind == FileKind::Special || (kind == FileKind::Ordinary && !holdsRecord(fileName))) {
        return failed + "it exists and is not a saved game, so it was left alone";
    }
    try {
        replaceFile(fileName, writeRecord(match));
    } catch (const IoError& error) {
        return failed + error.what();
    }
    return std::nullopt;
}

}  // namespace gridgames
