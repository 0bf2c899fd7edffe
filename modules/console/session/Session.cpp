#include "console/session/Session.h"

#include <cctype>

#include "core/internal/RecordOutline.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

std::string folderIn(const std::string& stateFolder) {
    return stateFolder.empty() ? "" : stateFolder + "/gridgames/";
}

// A game may have any name, but a file may not.
std::string safeName(std::string name) {
    for (char& byte : name) {
        byte = std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '-' ? byte : '_';
    }
    return name;
}

std::string asNote(const std::string& trouble) {
    return trouble.empty() ? "" : "Note: " + printable(trouble) + ".\n";
}

}  // namespace

Start dailyStart(const GameInfo& info, Day day) {
    Start start{Source::Setup,
                {Mode::Puzzle, {}, std::nullopt},
                static_cast<std::uint32_t>(day.number),
                "",
                true};
    if (!info.puzzles.empty()) {
        start.setup.settings = {info.puzzles[info.puzzles.size() / 2]};
    }
    return start;
}

Session::Session(const Controller& controller, const std::string& stateFolder)
    : controller_(controller),
      keptGames_(folderIn(stateFolder), safeName(controller.info().name)),
      scorebook_(folderIn(stateFolder), safeName(controller.info().name)) {}

void Session::follow(const Start& start) {
    keptGames_.follow(controller_.match(), start.file);
    scorebook_.follow(controller_.match(), start);
}

std::string Session::remember() {
    std::string troubles;
    try {
        keptGames_.update(controller_.match());
    } catch (const IoError& error) {
        troubles +=
            note(asNote(std::string("cannot keep this game for Continue: ") + error.what()));
    }
    try {
        troubles += note(asNote(scorebook_.update(controller_.match())));
    } catch (const std::runtime_error& error) {
        troubles += note(asNote(std::string("cannot keep your results: ") + error.what()));
    }
    return troubles;
}

std::optional<Result> Session::result() const {
    return controller_.hasMatch() ? scorebook_.resultOf(controller_.match()) : std::nullopt;
}

std::string Session::damageNote() const {
    std::string damage;
    scorebook_.results(&damage);
    return asNote(damage);
}

std::string Session::keptGameOf(const std::optional<Result>& puzzle) const {
    if (!puzzle) {
        return "";
    }
    for (const KeptGame& kept : keptGames()) {
        if (puzzle->board == fingerprintOf(outlineOf(kept.bytes).board)) {
            return kept.file;
        }
    }
    return "";
}

std::string Session::shareLine() const {
    const std::optional<Result> daily = result();
    if (!daily || daily->kind != DAILY_KIND || daily->state == GameState::Playing) {
        return "";
    }
    const bool isWon = daily->state == GameState::Won;
    const std::string& title = controller_.info().title;
    std::string line = trim(title.substr(0, title.find(':'))) + ' ' + describeDay(daily->day) +
                       (isWon ? ": won in " : ": lost after ") + countOf(daily->moves, "move");
    line += isWon && daily->par > 0 ? ", " + compareWithPar(daily->moves, daily->par) : "";
    if (daily->standing != Standing::Alone) {
        line += daily->standing == Standing::Helped ? ", with help" : ", played again";
    }
    return line + ".\n";
}

std::string Session::standingLine() const {
    const std::optional<Result> puzzle = result();
    if (!puzzle || puzzle->state == GameState::Playing) {
        return "";
    }
    if (puzzle->standing != Standing::Alone) {
        return puzzle->standing == Standing::Helped ? "Counted apart in your results."
                                                    : "Played before, so counted apart.";
    }
    const std::vector<Result> all = results();
    const Tally tally = tallyOf(all, puzzle->kind, Standing::Alone);
    if (tally.played == 0) {
        return "";  // They cannot be kept.
    }
    return "You have won " + std::to_string(tally.won) + " of " + std::to_string(tally.played) +
           " like this." + (tally.best.empty() ? "" : " Best: " + tally.best + '.') +
           (puzzle->kind == DAILY_KIND
                ? " Daily streak: " + std::to_string(dailyStreak(all, today())) + '.'
                : "");
}

std::string Session::note(const std::string& lines) {
    const bool isNew = notes_.find(lines) == std::string::npos;
    notes_ += isNew ? lines : "";
    return isNew ? lines : "";
}

}  // namespace gridgames
