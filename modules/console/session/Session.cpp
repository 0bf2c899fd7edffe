#include "console/session/Session.h"

#include <utility>

#include "console/control/Seeds.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

class Nobody : public Asker {
public:
    std::optional<int> ask(const Question& /*question*/) override { return std::nullopt; }
};

// A start that fails may have left anything on the game's board.
void restore(Game& game, const Setup& setup, const Match& match) {
    if (setup.board) {
        Random unused(0);
        Nobody nobody;
        game.setUp(setup, unused, nobody);
        for (const Move& move : match.moves()) {
            game.play(move);
        }
    }
}

}  // namespace

Start dailyStart(const GameInfo& info, Day day) {
    Start start{Source::Setup,
                {Mode::Puzzle, {}, std::nullopt},
                static_cast<std::uint32_t>(day.number),
                day};
    if (!info.puzzles.empty()) {
        start.setup.settings = {info.puzzles[info.puzzles.size() / 2]};
    }
    return start;
}

Session::Session(Game& game, std::optional<std::string> saveFile, const std::string& stateFolder)
    : game_(game),
      info_(game.info()),
      saveFile_(std::move(saveFile)),
      keptGame_(stateFolder, info_.name),
      scorebook_(stateFolder, info_.name) {}

bool Session::start(const Start& start, Asker& asker) {
    const std::uint32_t seed = start.seed ? *start.seed : drawSeed();
    const Setup before = controller_ ? game_.setup() : Setup();
    const auto goBack = [&] {
        if (controller_) {
            restore(game_, before, controller_->match());
        }
    };
    Saver saver = controller_ ? controller_->saver() : Saver();
    std::optional<Match> match;
    try {
        match = begin(start, seed, asker, saver);
    } catch (const InputError&) {
        goBack();
        throw;
    }
    if (!match) {
        goBack();
        return false;
    }
    const bool wasPlayed =
        start.source == Source::SameBoard && controller_ && !controller_->match().moves().empty();
    controller_.emplace(game_, std::move(*match), std::exchange(saveFile_, std::nullopt), saver);
    if (start.source != Source::SameBoard) {
        const bool isDrawn = start.source != Source::File && !start.seed && !start.setup.board;
        seedLine_ = isDrawn ? describeSeed(game_, seed) : "";
        seedLines_ += seedLine_;
        daily_ = start.daily;
    }
    keptGame_.follow(controller_->match());
    scorebook_.follow(controller_->match(), daily_, wasPlayed ? Standing::Again : Standing::Alone);
    return true;
}

std::optional<Match> Session::begin(const Start& start, std::uint32_t seed, Asker& asker,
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

void Session::remember() {
    keptGame_.update(controller().match());
    scorebook_.update(controller().match());
}

std::string Session::takeNotes() {
    return keptGame_.file().takeNotes() + scorebook_.file().takeNotes();
}

std::string Session::shareLine() const {
    const std::optional<Result> result =
        controller_ ? scorebook_.resultOf(controller_->match()) : std::nullopt;
    if (!result || result->kind != DAILY_KIND || result->state == GameState::Playing) {
        return "";
    }
    const bool isWon = result->state == GameState::Won;
    const std::string name = trim(info_.title.substr(0, info_.title.find(':')));
    std::string line = name + ' ' + describeDay(result->day) +
                       (isWon ? ": won in " : ": lost after ") + countOf(result->moves, "move");
    line += isWon && result->par > 0 ? ", " + compareWithPar(result->moves, result->par) : "";
    if (result->standing != Standing::Alone) {
        line += result->standing == Standing::Helped ? ", with help" : ", played again";
    }
    return line + ".\n";
}

std::string Session::standingLine() {
    const std::optional<Result> result = scorebook_.resultOf(controller().match());
    if (!result || result->state == GameState::Playing) {
        return "";
    }
    if (result->standing != Standing::Alone) {
        return result->standing == Standing::Helped ? "Counted apart in your results."
                                                    : "Played before, so counted apart.";
    }
    const std::vector<Result> results = scorebook_.results();
    const Tally tally = tallyOf(results, result->kind, Standing::Alone);
    if (tally.played == 0) {
        return "";  // They cannot be kept.
    }
    return "You have won " + std::to_string(tally.won) + " of " + std::to_string(tally.played) +
           " like this." + (tally.best.empty() ? "" : " Best: " + tally.best + '.') +
           (result->kind == DAILY_KIND
                ? " Daily streak: " + std::to_string(dailyStreak(results, today())) + '.'
                : "");
}

}  // namespace gridgames
