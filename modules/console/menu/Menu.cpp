#include "console/menu/Menu.h"

#include <algorithm>

namespace gridgames {
namespace {

Start puzzleWith(const std::vector<Setting>& settings) {
    return {Source::Setup, {Mode::Puzzle, settings, std::nullopt}};
}

std::string describeDaily(Session& session) {
    const std::vector<Result> results = session.scorebook().results();
    const Day day = today();
    const bool isPlayed = std::any_of(results.begin(), results.end(), [day](const Result& result) {
        return result.kind == DAILY_KIND && result.day.number == day.number;
    });
    const int streak = dailyStreak(results, day);
    return describeDay(day) + (isPlayed ? ", started already" : ", the same for everyone") +
           (streak > 0 ? "; streak " + std::to_string(streak) : "");
}

void addPuzzles(std::vector<MenuEntry>& menu, Session& session) {
    const std::vector<Setting>& puzzles = session.info().puzzles;
    const char* about = "with clues, so that thinking wins";
    for (const Setting& setting : puzzles) {
        menu.push_back(
            {"Puzzle: " + describeKind({setting}), about, Action::Start, puzzleWith({setting})});
        about = "";
    }
    menu.push_back({puzzles.empty() ? "Puzzle" : "Puzzle: your own number", about, Action::Start,
                    puzzleWith({})});
    menu.push_back({"Today's puzzle", describeDaily(session), Action::Daily});
}

}  // namespace

std::vector<MenuEntry> menuFor(Session& session) {
    std::vector<MenuEntry> menu = {{"As assigned", "the classic game", Action::Start}};
    if (session.info().hasPuzzle) {
        addPuzzles(menu, session);
    }
    if (isInMidGame(session) || !session.keptGame().file().read().bytes.empty()) {
        menu.push_back({"Continue", "the game that you left unfinished", Action::Continue});
    } else {
        menu.push_back({"Continue", "(no game was left unfinished)", Action::Unavailable});
    }
    if (session.hasMatch()) {
        menu.push_back(
            {"This board again", "from its beginning", Action::Start, {Source::SameBoard}});
    } else {
        menu.push_back({"This board again", "(there is no board yet)", Action::Unavailable});
    }
    menu.push_back({"Open a saved game", "", Action::Open});
    if (session.info().hasPuzzle) {
        menu.push_back({"Your results", "", Action::ShowResults});
    }
    return menu;
}

Start easyPuzzle(const GameInfo& info) {
    return info.puzzles.empty() ? Start{Source::SameAnswers, {Mode::Puzzle, {}, std::nullopt}}
                                : puzzleWith({info.puzzles.front()});
}

bool isInMidGame(Session& session) {
    return session.hasMatch() && !session.controller().match().isOver() &&
           !session.controller().match().moves().empty();
}

}  // namespace gridgames
