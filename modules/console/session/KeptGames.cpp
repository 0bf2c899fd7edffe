#include "console/session/KeptGames.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "console/control/Controller.h"
#include "core/Record.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

// Gives nothing for a match that there is no point in continuing, or no way to.
std::string recordToKeep(const Match& match) {
    const bool isWorthIt = hasBegun(match) && !match.isOver() && match.game().setup().board;
    return isWorthIt ? writeRecord(match) : "";
}

// The time sorts the files, and the process tells two windows apart.
std::string freshEnding() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return "-unfinished-" + std::to_string(now / std::chrono::microseconds(1)) + '-' +
           std::to_string(processNumber()) + ".txt";
}

}  // namespace

KeptGames::KeptGames(std::string folder, std::string game)
    : folder_(std::move(folder)), game_(std::move(game)) {}

void KeptGames::follow(const Match& match, const std::string& loadedFrom) {
    record_ = recordToKeep(match);
    ours_.clear();
    source_ = {};
    if (record_.empty()) {
        return;
    }
    // A player's own save may be the twin of a kept game, and then the two end together.
    for (const KeptGame& kept : others()) {
        if (kept.file == loadedFrom || (source_.file.empty() && kept.bytes == record_)) {
            source_ = kept;
        }
    }
}

void KeptGames::update(const Match& match) {
    const std::string record = recordToKeep(match);
    if (record == record_ || folder_.empty()) {
        return;
    }
    if (record.empty()) {
        removeFile(ours_);
    } else {
        ours_ = ours_.empty() ? folder_ + game_ + freshEnding() : ours_;
        makeFolders(folder_);
        replaceFile(ours_, record);
    }
    record_ = record;
    // Only now is the source spare, unless another window has played on in it.
    if (!source_.file.empty() && bytesIfAny(source_.file) == source_.bytes) {
        removeFile(source_.file);
    }
    source_ = {};
}

std::vector<KeptGame> KeptGames::others() const {
    std::vector<KeptGame> games;
    for (const std::string& name :
         folder_.empty() ? std::vector<std::string>() : filesIn(folder_)) {
        // Release 1.1.0 kept one game, in GAME-continue.txt or in a successor such as -2.txt.
        const bool isKept =
            name.rfind(game_ + "-unfinished-", 0) == 0 || name.rfind(game_ + "-continue", 0) == 0;
        const std::string file = folder_ + name;
        if (!isKept || name.substr(name.size() - 4) != ".txt" || file == ours_) {
            continue;
        }
        // The source is this match too, until another window plays on in it.
        const KeptGame kept = {file, bytesIfAny(file)};
        if (kept.file != source_.file || kept.bytes != source_.bytes) {
            games.push_back(kept);
        }
    }
    std::reverse(games.begin(), games.end());
    return games;
}

}  // namespace gridgames
