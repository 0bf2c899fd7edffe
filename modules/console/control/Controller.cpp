#include "console/control/Controller.h"

#include <utility>

#include "console/control/Messages.h"
#include "console/control/Seeds.h"
#include "core/internal/NoHint.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"

namespace gridgames {
namespace {

std::string apologyFor(const IoError& failure) {
    return std::string("Sorry, ") + failure.what() + ".\n";
}

class Nobody : public Asker {
public:
    std::optional<int> ask(const Question& /*question*/) override { return std::nullopt; }
};

}  // namespace

bool hasBegun(const Match& match) {
    return !match.moves().empty() || match.assistance().hints > 0 || match.assistance().undos > 0;
}

Controller::Controller(Game& game, std::optional<std::string> saveFile)
    : game_(game), info_(game.info()), saveFile_(std::move(saveFile)) {}

bool Controller::start(const Start& start, Asker& asker) {
    const std::uint32_t seed = start.seed ? *start.seed : drawSeed();
    const Setup before = match_ ? game_.setup() : Setup();
    Saver saver;  // A new one, because what the last match loaded or saved is not this one's to
                  // replace.
    std::optional<Match> match;
    try {
        match = begin(start, seed, asker, saver);
    } catch (const InputError&) {
        restore(before);
        throw;
    }
    if (!match) {
        restore(before);
        return false;
    }
    saveFile_ = match_ ? std::nullopt : saveFile_;
    match_ = std::move(match);
    saver_ = saver;
    unfinished_.clear();
    waiting_.clear();
    if (start.source != Source::SameBoard) {
        const bool isDrawn = start.source != Source::File && !start.seed && !start.setup.board;
        seedLine_ = isDrawn || start.tellsSeed ? describeSeed(game_, seed) : "";
    }
    openingNote_ = describeDoubt(game_) + (saveFile_ ? saver_.save(*match_, *saveFile_) : "");
    return true;
}

std::optional<Match> Controller::begin(const Start& start, std::uint32_t seed, Asker& asker,
                                       Saver& saver) {
    Random random(seed);
    switch (start.source) {
        case Source::Setup:
            if (!game_.setUp(start.setup, random, asker)) {
                return std::nullopt;
            }
            break;
        case Source::SameAnswers:
            game_.deal(start.setup.mode, random);
            break;
        case Source::SameBoard:
            game_.restart();
            break;
        case Source::File:
            return saver.load(start.file, game_);
    }
    return Match(game_);
}

// A start that fails may have left anything on the game's board.
void Controller::restore(const Setup& setup) {
    if (setup.board) {
        Random unused(0);
        Nobody nobody;
        game_.setUp(setup, unused, nobody);
        for (const Move& move : match_->moves()) {
            game_.play(move);
        }
    }
}

std::optional<Report> Controller::catchUp(const std::string& fileName) {
    const Setup before = game_.setup();
    try {
        match_ = saver_.load(fileName, game_);
    } catch (const InputError&) {
        restore(before);
        return std::nullopt;
    }
    dropUnfinished();
    return autosaved({"", "", true});
}

std::vector<Move> Controller::rewind() {
    std::vector<Move> moves = match_->moves();
    game_.restart();
    match_ = Match(game_, match_->assistance());
    return moves;
}

bool Controller::hasHints() const {
    try {
        return match_->isOver() || !isBlank(game_.hint());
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
    if (waiting_.empty() || match_->isOver()) {
        return std::nullopt;
    }
    const Move move = waiting_.back();
    waiting_.pop_back();
    return play(move);
}

Report Controller::play(const Move& move) {
    const Reply reply = match_->play(move);
    const Report report = {reply.message, "", true, move, reply.target};
    return reply.costSomething ? autosaved(report) : report;
}

Report Controller::undo() {
    dropUnfinished();
    if (!match_->undo()) {
        return {"Sorry, there is no move to undo.\n"};
    }
    return autosaved({"", "", true});
}

Report Controller::hint() {
    dropUnfinished();  // A hint is a whole move.
    const Hint hint = match_->hint();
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
        report.note = saver_.save(*match_, fileName);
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
        report.note = saveFile_ ? saver_.save(*match_, *saveFile_) : "";
    } catch (const IoError& failure) {
        report.saving = apologyFor(failure);
    }
    return report;
}

}  // namespace gridgames
