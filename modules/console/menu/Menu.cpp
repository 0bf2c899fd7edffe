#include "console/menu/Menu.h"

#include "core/internal/RecordOutline.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

Next puzzleWith(const std::vector<Setting>& settings) {
    return {Go::Play, {Source::Setup, {Mode::Puzzle, settings, std::nullopt}}};
}

MenuEntry dailyEntry(const Controller& controller, const Session& session) {
    const std::vector<Result> results = session.results();
    const Day day = today();
    std::string about = describeDay(day) + ", the same for everyone";
    if (const std::optional<Result> daily = dailyResult(results, day)) {
        constexpr const char* STATES[] = {", started", ", won", ", lost"};
        about = describeDay(day) + STATES[static_cast<int>(daily->state)];
    }
    const int streak = dailyStreak(results, day);
    Next next{Go::Play, dailyStart(controller.info(), day)};
    next.start.tellsSeed = true;
    const std::optional<Result> present = session.result();
    if (present && controller.isInMidGame() && dailyResult({*present}, day)) {
        next.go = Go::Match;
    }
    return {"Today's puzzle", about + (streak > 0 ? "; streak " + std::to_string(streak) : ""),
            next};
}

MenuEntry continueEntry(const std::vector<MenuEntry>& games) {
    if (games.empty()) {
        return {"Continue", "(no game was left unfinished)"};
    }
    if (games.size() == 1) {
        return {"Continue", "the game that you left unfinished", games[0].next};
    }
    return {
        "Continue", "one of " + std::to_string(games.size()) + " unfinished games", {Go::Continue}};
}

// A record does not say that it is a daily puzzle, or what kind its settings make. The results do.
std::string labelFor(const RecordOutline& outline, const std::vector<Result>& results) {
    const std::string board = fingerprintOf(outline.board);
    for (const Result& result : results) {
        if (outline.isPuzzle && result.board == board && result.kind != describeKind({})) {
            return "Puzzle: " + (result.kind == DAILY_KIND ? describeDay(result.day) : result.kind);
        }
    }
    return outline.isPuzzle ? "Puzzle" : "As assigned";
}

}  // namespace

std::vector<MenuEntry> mainMenu(const Controller& controller, const Session& session) {
    const GameInfo& info = controller.info();
    std::vector<MenuEntry> menu = {{"As assigned", "the classic game", {Go::Play}}};
    if (info.hasPuzzle) {
        for (const Setting& setting : info.puzzles) {
            menu.push_back({"Puzzle: " + describeKind({setting}), "", puzzleWith({setting})});
        }
        menu.push_back(
            {info.puzzles.empty() ? "Puzzle" : "Puzzle: your own number", "", puzzleWith({})});
        menu[1].about = "with clues, so that thinking wins";
        menu.push_back(dailyEntry(controller, session));
    }
    menu.push_back(continueEntry(unfinishedGames(controller, session)));
    if (controller.hasMatch()) {
        menu.push_back({"This board again", "from its beginning", {Go::Play, {Source::SameBoard}}});
    } else {
        menu.push_back({"This board again", "(there is no board yet)"});
    }
    menu.push_back({"Open a saved game", "", {Go::Open}});
    if (info.hasPuzzle) {
        menu.push_back({"Your results", "", {Go::Results}});
    }
    return menu;
}

std::vector<MenuEntry> unfinishedGames(const Controller& controller, const Session& session) {
    std::vector<MenuEntry> games;
    if (controller.isInMidGame()) {
        games.push_back({"The present game", "", {Go::Match}});
    }
    const std::vector<Result> results = session.results();
    for (const KeptGame& kept : session.keptGames()) {
        const RecordOutline outline = outlineOf(kept.bytes);
        games.push_back(
            {outline.isReadable ? labelFor(outline, results) : "A file that does not load",
             outline.isReadable ? "after " + countOf(outline.moves, "move") : "",
             {Go::Play, {Source::File, {}, {}, kept.file}}});
    }
    return games;
}

}  // namespace gridgames
