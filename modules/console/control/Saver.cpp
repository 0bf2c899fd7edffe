#include "console/control/Saver.h"

#include "core/Record.h"
#include "core/internal/RecordOutline.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

// Whether the file starts as a record does, so that we wrote it.
bool holdsRecord(const std::string& fileName) {
    constexpr std::size_t ENOUGH_FOR_FIRST_LINE = 1024;
    if (fileKind(fileName) != FileKind::Ordinary) {
        return false;
    }
    const std::string start = readStart(fileName, ENOUGH_FOR_FIRST_LINE);
    try {
        return isRecord(TextFile(fileName, start));
    } catch (const InputError&) {
        return false;  // It is not even text.
    }
}

void requireReplaceable(const std::string& fileName) {
    if (fileName.find('\0') != std::string::npos) {
        throw IoError("a file name cannot hold a zero byte");
    }
    if (fileKind(fileName) == FileKind::Folder) {
        throw IoError("it is a folder");
    }
    if (fileKind(fileName) != FileKind::Missing && !holdsRecord(fileName)) {
        throw IoError("it exists and is not a saved game, so it was left alone");
    }
}

}  // namespace

Match Saver::load(const std::string& fileName, Game& game) {
    ours_[fileName] = readBytes(fileName);
    return readRecord(TextFile(fileName, ours_[fileName]), game);
}

std::string Saver::save(const Match& match, const std::string& fileName) {
    try {
        if (!match.game().setup().board) {
            throw IoError("this game does not give its board in Game::setup()");
        }
        requireReplaceable(fileName);
        std::string note = backUp(fileName, match.game().info().name);
        const std::string record = writeRecord(match);
        replaceFile(fileName, record);
        ours_[fileName] = record;
        return note;
    } catch (const std::runtime_error& error) {
        throw IoError(printable("cannot save to " + fileName + ": " + error.what()));
    }
}

std::string Saver::backUp(const std::string& fileName, const std::string& thisGame) const {
    if (fileKind(fileName) == FileKind::Missing) {
        return "";
    }
    // Contents are compared, because one file has many names, and another run may write to ours.
    const std::string bytes = readBytes(fileName);
    for (const auto& known : ours_) {
        if (known.second == bytes) {
            return "";
        }
    }
    const RecordOutline outline = outlineOf(bytes);
    if (!outline.mayHaveMoves) {
        return "";
    }
    const std::string backup = backupNameFor(fileName, bytes);
    try {
        replaceFile(backup, bytes);
    } catch (const IoError& error) {
        throw IoError("its earlier game could not be kept as " + backup + ": " + error.what());
    }
    return printable("The game that was in " + fileName + " is now in " + backup + ".") + '\n' +
           howToResume(outline.game.empty() ? thisGame : outline.game, backup);
}

}  // namespace gridgames
