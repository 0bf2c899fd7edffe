#include "console/control/Controller.h"

#include <utility>

#include "console/control/Files.h"
#include "console/control/Seeds.h"
#include "core/internal/NoHint.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

std::string apologyFor(const std::string& failure) {
    return "Sorry, " + printable(failure) + ".\n";
}

}  // namespace

Controller::Controller(Game& game, Match&& match, std::optional<std::string> saveFile,
                       std::optional<std::uint32_t> drawnSeed)
    : game_(game),
      info_(game.info()),
      match_(std::move(match)),
      saveFile_(std::move(saveFile)),
      seedLine_(drawnSeed ? describeSeed(game, *drawnSeed) : ""),
      seedLines_(seedLine_) {
    if (const auto failure = saveFile_ ? saveMatch(match_, *saveFile_) : std::nullopt) {
        throw IoError(*failure);
    }
}

bool Controller::hasHints() const {
    try {
        return match_.isOver() || !isBlank(game_.hint());
    } catch (const std::exception&) {
        return true;  // Nobody has asked for a hint yet, so a fault in them must not end the game.
    }
}

Report Controller::type(const std::string& line) {
    const TypedMoves typed = game_.read(line, unfinished_);
    unfinished_ = typed.unfinished;
    waiting_.assign(typed.moves.rbegin(), typed.moves.rend());
    return {typed.refusal.empty() ? "" : typed.refusal + '\n'};
}

std::optional<Report> Controller::playNext() {
    if (waiting_.empty() || match_.isOver()) {
        return std::nullopt;
    }
    const Move move = waiting_.back();
    waiting_.pop_back();
    return play(move);
}

Report Controller::play(const Move& move) {
    const Reply reply = match_.play(move);
    return {reply.message, reply.costSomething ? autosave() : "", true, move, reply.target};
}

Report Controller::undo() {
    dropUnfinished();
    if (!match_.undo()) {
        return {"Sorry, there is no move to undo.\n"};
    }
    return {"", autosave(), true};
}

Report Controller::hint() {
    dropUnfinished();  // A hint is a whole move.
    const Hint hint = match_.hint();
    if (isBlank(hint)) {
        return {"Sorry, this game has no hints.\n"};
    }
    return {"Hint: " + hint.move + " (" + hint.reason + ")\n", autosave(), false, hint.move,
            hint.target};
}

Report Controller::save(const std::string& fileName) const {
    const std::optional<std::string> failure = saveMatch(match_, fileName);
    return {"", failure ? apologyFor(*failure) : "Saved to " + printable(fileName) + "\n"};
}

void Controller::playAgain(Mode mode) {
    saveFile_.reset();
    waiting_.clear();
    dropUnfinished();
    const std::uint32_t seed = drawSeed();
    Random random(seed);
    game_.deal(mode, random);
    match_ = Match(game_);
    seedLine_ = describeSeed(game_, seed);
    seedLines_ += seedLine_;
}

// Says nothing unless it fails.
std::string Controller::autosave() const {
    const auto failure = saveFile_ ? saveMatch(match_, *saveFile_) : std::nullopt;
    return failure ? apologyFor(*failure) : "";
}

}  // namespace gridgames
