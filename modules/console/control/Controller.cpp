#include "console/control/Controller.h"

#include <utility>

#include "console/control/FileNames.h"
#include "console/control/Messages.h"
#include "core/internal/NoHint.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

std::string apologyFor(const IoError& failure) {
    return std::string("Sorry, ") + failure.what() + ".\n";
}

}  // namespace

Controller::Controller(const Game& game, Match&& match, std::optional<std::string> saveFile,
                       Saver saver)
    : game_(game),
      info_(game.info()),
      match_(std::move(match)),
      saveFile_(std::move(saveFile)),
      saver_(std::move(saver)),
      openingNote_(describeDoubt(game)) {
    if (saveFile_) {
        openingNote_ += saver_.save(match_, *saveFile_);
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
    const Report report = {reply.message, "", true, move, reply.target};
    return reply.costSomething ? autosaved(report) : report;
}

Report Controller::undo() {
    dropUnfinished();
    if (!match_.undo()) {
        return {"Sorry, there is no move to undo.\n"};
    }
    return autosaved({"", "", true});
}

Report Controller::hint() {
    dropUnfinished();  // A hint is a whole move.
    const Hint hint = match_.hint();
    if (isBlank(hint)) {
        return {"Sorry, this game has no hints.\n"};
    }
    return autosaved({"Hint: " + hint.move + " (" + hint.reason + ")\n", "", false, hint.move,
                      hint.target, hint.squares});
}

Report Controller::save(const std::string& typedName) {
    const std::string fileName = fileMeantBy(typedName);
    if (fileName.empty()) {
        return {"Sorry, save needs a file name, such as: save game.txt\n"};
    }
    Report report;
    try {
        report.note = saver_.save(match_, fileName);
        report.saving = "Saved to " + printable(fileName) + "\n";
        report.savedTo = fileName;
    } catch (const IoError& failure) {
        report.saving = apologyFor(failure);
    }
    return report;
}

// A save that succeeds is not worth a word.
Report Controller::autosaved(Report report) {
    try {
        report.note = saveFile_ ? saver_.save(match_, *saveFile_) : "";
    } catch (const IoError& failure) {
        report.saving = apologyFor(failure);
    }
    return report;
}

}  // namespace gridgames
