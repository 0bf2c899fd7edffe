#include "console/session/KeptGame.h"

#include "core/Record.h"
#include "core/internal/RecordOutline.h"

namespace gridgames {
namespace {

// Only the outline, because to load it would take the game away from the player.
void checkRecord(const std::string& name, const std::string& bytes) {
    const RecordOutline outline = outlineOf(bytes);
    if (outline.isNewer) {
        throw InputError(name + ": it needs a newer release of this game");
    }
    if (!outline.isWhole) {
        throw InputError(name + ": this is not a whole saved game");
    }
}

// Gives nothing for a match that there is no point in continuing, or no way to.
std::string recordToKeep(const Match& match) {
    const bool isWorthIt = !match.isOver() && !match.moves().empty() && match.game().setup().board;
    return isWorthIt ? writeRecord(match) : "";
}

}  // namespace

KeptGame::KeptGame(const std::string& stateFolder, const std::string& game)
    : file_(stateFolder, game + "-continue", checkRecord) {}

void KeptGame::follow(const Match& match) {
    ours_ = recordToKeep(match);
    displaced_.clear();
}

void KeptGame::update(const Match& match) {
    const std::string record = recordToKeep(match);
    if (record == ours_) {
        return;
    }
    file_.change([&](const StateFile::Contents& old) {
        displaced_ = old.bytes == ours_ ? displaced_ : old.bytes;
        return record.empty() ? displaced_ : record;
    });
    ours_ = record;
}

}  // namespace gridgames
