#include "console/session/Scorebook.h"

#include <cstdint>

#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr const char* UNKNOWN_BOARD = "unknown";

std::vector<Result> resultsIn(const StateFile::Contents& file) {
    return file.bytes.empty() ? std::vector<Result>()
                              : readResults(TextFile(file.name, file.bytes));
}

void checkResults(const std::string& name, const std::string& bytes) {
    readResults(TextFile(name, bytes));
}

// The FNV-1a hash. Unlike std::hash, it is the same with every compiler.
std::string fingerprintOf(const TextFile& board) {
    std::uint64_t hash = 14695981039346656037U;
    for (const Line& line : board.lines()) {
        for (const char byte : line.text) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
        }
    }
    return std::to_string(hash);
}

const Result* lastOn(const std::string& board, const std::vector<Result>& results) {
    const Result* last = nullptr;
    for (const Result& result : results) {
        last = result.board == board && board != UNKNOWN_BOARD ? &result : last;
    }
    return last;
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

Scorebook::Scorebook(const std::string& stateFolder, const std::string& game)
    : file_(stateFolder, game + "-results", checkResults) {}

void Scorebook::follow(const Match& match, std::optional<Day> daily, Standing standing) {
    const Setup setup = match.game().setup();
    entry_.reset();
    if (setup.mode == Mode::Puzzle && !match.isOver()) {
        entry_ = Result{daily.value_or(today()),
                        daily ? DAILY_KIND : describeKind(answersIn(setup, match.game().info())),
                        setup.board ? fingerprintOf(*setup.board) : UNKNOWN_BOARD, standing};
    }
    movesAtStart_ = match.moves().size();
    hintsAtStart_ = match.assistance().hints;
    stage_ = entry_ ? Stage::Untouched : Stage::Closed;
}

bool Scorebook::knowsTheBoard() {
    return entry_ && movesAtStart_ == 0 && lastOn(entry_->board, results()) != nullptr;
}

void Scorebook::update(const Match& match) {
    const bool enters = stage_ == Stage::Untouched && (match.moves().size() != movesAtStart_ ||
                                                       match.assistance().hints != hintsAtStart_);
    const bool closes = stage_ != Stage::Closed && match.isOver();
    if (!enters && !closes) {
        return;
    }
    stage_ = closes ? Stage::Closed : Stage::Entered;
    file_.change([&](const StateFile::Contents& old) {
        std::vector<Result> results = resultsIn(old);
        if (enters) {
            enter(results);
        }
        if (closes) {
            close(results, match);
        }
        return writeResults(results);
    });
}

void Scorebook::enter(std::vector<Result>& results) {
    const Result* const last = lastOn(entry_->board, results);
    // A game that was loaded in the middle goes on with its own entry, and so stays a daily puzzle.
    if (last != nullptr && last->state == GameState::Playing && movesAtStart_ > 0) {
        entry_ = *last;
        return;
    }
    entry_->standing = last != nullptr ? Standing::Again : entry_->standing;
    results.push_back(*entry_);
}

void Scorebook::close(std::vector<Result>& results, const Match& match) {
    for (auto result = results.rbegin(); result != results.rend(); ++result) {
        if (result->board == entry_->board && result->standing == entry_->standing &&
            result->state == GameState::Playing) {
            *result = *resultOf(match);
            return;
        }
    }
    // Another run has finished this very game, or its entry could not be written.
    movesAtStart_ = 0;
    enter(results);
    results.back() = *resultOf(match);
}

std::optional<Result> Scorebook::resultOf(const Match& match) const {
    std::optional<Result> result = entry_;
    if (result) {
        const Assistance used = match.assistance();
        if (result->standing == Standing::Alone && (used.hints > 0 || used.undos > 0)) {
            result->standing = Standing::Helped;
        }
        result->state = match.game().state();
        result->moves = static_cast<int>(match.moves().size());
        result->par = match.game().view().par.value_or(0);
    }
    return result;
}

std::vector<Result> Scorebook::results() {
    return resultsIn(file_.read());
}

}  // namespace gridgames
