#include "console/session/Scorebook.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "console/control/Controller.h"
#include "core/internal/Text.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

constexpr const char* UNKNOWN_BOARD = "unknown";

// Release 1.1.0 went on in -2.txt and so forth when a file was damaged.
std::string fileInUse(const std::string& stem) {
    for (int number = 9; number > 1; --number) {
        std::string successor = stem + '-' + std::to_string(number) + ".txt";
        if (fileKind(successor) != FileKind::Missing) {
            return successor;
        }
    }
    return stem + ".txt";
}

// The settings that the player chose, and not those that the game worked out, such as par.
std::vector<Setting> answersIn(const Setup& setup, const GameInfo& info) {
    std::vector<Setting> answers;
    for (const Question& question : info.questions) {
        if (const std::optional<int> answer = setup.find(question.name);
            answer && question.askedInPuzzle) {
            answers.push_back({question.name, *answer});
        }
    }
    return answers;
}

// Null if the board has none.
Result* lastLineFor(const std::string& board, std::vector<Result>& results) {
    const auto last = std::find_if(results.rbegin(), results.rend(),
                                   [&](const Result& result) { return result.board == board; });
    return last == results.rend() ? nullptr : &*last;
}

bool wasHelped(const Match& match) {
    return match.assistance().hints > 0 || match.assistance().undos > 0;
}

}  // namespace

std::string describeKind(const std::vector<Setting>& settings) {
    std::string kind;
    for (const Setting& setting : settings) {
        std::string noun = lowerCase(setting.name);
        if (setting.value == 1 && !noun.empty() && noun.back() == 's') {
            noun.pop_back();
        }
        kind += ' ' + std::to_string(setting.value) + ' ' + noun;
    }
    return kind.empty() ? "puzzle" : trim(kind);
}

// The FNV-1a hash. Unlike std::hash, it is the same with every compiler.
std::string fingerprintOf(const std::vector<Line>& board) {
    std::uint64_t hash = 14695981039346656037U;
    for (const Line& line : board) {
        for (const char byte : line.text) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
        }
    }
    return std::to_string(hash);
}

Scorebook::Scorebook(std::string folder, const std::string& game)
    : folder_(std::move(folder)), stem_(folder_ + game + "-results") {}

void Scorebook::follow(const Match& match, const Start& start) {
    const Setup setup = match.game().setup();
    Result entry{start.isDaily ? Day{static_cast<int>(*start.seed)} : today(),
                 start.isDaily ? DAILY_KIND : describeKind(answersIn(setup, match.game().info())),
                 setup.board ? fingerprintOf(setup.board->lines()) : UNKNOWN_BOARD};
    if (start.source == Source::SameBoard) {
        entry = entry_.value_or(entry);
        entry.standing = hasLine_ ? Standing::Again : entry.standing;
    }
    entry.state = GameState::Playing;
    entry.moves = static_cast<int>(match.moves().size());
    entry_ = setup.mode == Mode::Puzzle && !match.isOver() ? std::optional(entry) : std::nullopt;
    hasLine_ = hasBegun(match);
    lineSeen_ = lineInFile();
}

std::optional<Result> Scorebook::lineInFile() const {
    if (!entry_ || entry_->board == UNKNOWN_BOARD) {
        return std::nullopt;
    }
    std::vector<Result> all = results();
    const Result* last = lastLineFor(entry_->board, all);
    return last != nullptr ? std::optional(*last) : std::nullopt;
}

std::optional<Result> Scorebook::earlierTry() const {
    return hasLine_ ? std::nullopt : lineSeen_;
}

std::optional<Result> Scorebook::lookForOtherWindow() {
    const std::optional<Result> before = std::exchange(lineSeen_, lineInFile());
    // A second try is another game, and not this one played on.
    if (!lineSeen_ || lineSeen_->standing == Standing::Again) {
        return std::nullopt;
    }
    if (before && before->moves == lineSeen_->moves && before->standing == lineSeen_->standing) {
        return std::nullopt;
    }
    return lineSeen_;
}

std::string Scorebook::update(const Match& match) {
    if (!entry_ || entry_->state != GameState::Playing || !hasBegun(match) || folder_.empty()) {
        return "";
    }
    makeFolders(folder_);
    const FileLock lock(stem_ + ".lock");
    const std::string file = fileInUse(stem_);
    std::vector<Result> results;
    std::string note;
    if (fileKind(file) == FileKind::Special) {
        throw InputError(file + ": this is not an ordinary file");  // A pipe would hang.
    }
    if (fileKind(file) != FileKind::Missing) {
        const std::string bytes = readBytes(file);
        try {
            results = readResults(TextFile(file, bytes));
        } catch (const InputError& error) {
            const std::string backup = backupNameFor(file, bytes);
            replaceFile(backup, bytes);
            note = error.what() + std::string(". It is now in ") + backup +
                   ", and results start afresh";
        }
    }
    enter(results, match);
    replaceFile(file, writeResults(results));
    lineSeen_ = entry_;
    return note;
}

// The file is asked each time, because another window or an earlier run may have played on.
void Scorebook::enter(std::vector<Result>& results, const Match& match) {
    const bool canBeKnown = hasLine_ || entry_->board != UNKNOWN_BOARD;
    Result* last = canBeKnown ? lastLineFor(entry_->board, results) : nullptr;
    if (last != nullptr && last->state == GameState::Playing && hasLine_) {
        // To come back to an earlier move, as by loading a save, is to take moves back.
        const Standing least = last->moves > entry_->moves ? Standing::Helped : Standing::Alone;
        entry_ = *last;
        entry_->standing = std::max(last->standing, least);
        entry_ = resultOf(match);
        *last = *entry_;
    } else {
        entry_->standing = last != nullptr ? Standing::Again : entry_->standing;
        entry_ = resultOf(match);
        results.push_back(*entry_);
    }
    hasLine_ = true;
}

std::optional<Result> Scorebook::resultOf(const Match& match) const {
    std::optional<Result> result = entry_;
    if (result) {
        result->standing =
            std::max(result->standing, wasHelped(match) ? Standing::Helped : Standing::Alone);
        result->state = match.game().state();
        result->moves = static_cast<int>(match.moves().size());
        result->par = match.isOver() ? match.game().view().par.value_or(0) : 0;
    }
    return result;
}

std::vector<Result> Scorebook::results(std::string* damage) const {
    const std::string file = fileInUse(stem_);
    try {
        if (!folder_.empty() && fileKind(file) != FileKind::Missing) {
            return readResults(TextFile(file, bytesIfAny(file)));
        }
    } catch (const InputError& error) {
        if (damage != nullptr) {
            *damage = error.what();
        }
    }
    return {};
}

}  // namespace gridgames
