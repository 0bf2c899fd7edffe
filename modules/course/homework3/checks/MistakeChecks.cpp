// Mistakes that C++ lets pass, such as an index outside its array.
#include <map>

#include "course/homework3/checks/LavaChecklist.h"

namespace course::homework3 {
namespace {

void requireNoMistakeIn(const LavaBot::Game& game, LavaProgram& subject, GameRunner& trapped) {
    const Transcript transcript = subject.anyBot().replay(game, trapped);
    const std::optional<Mistake> mistake = subject.compiled().mistakeIn(transcript.lastText());
    // The traps slow a program down, and some wait in a loop when the game is over.
    if (mistake && mistake->isEndlessLoop && !game.played.brokeDown()) {
        throw Uncheckable("With traps for mistakes in it, the program takes too long.");
    }
    if (mistake) {
        throw failureAt(game.played, static_cast<int>(transcript.replies.size()),
                        describe(*mistake));
    }
}

const Check NO_MISTAKE = {
    {NO_MISTAKES, "No index is outside its array, and no line goes wrong.", 0.5, "",
     "To stop there in Code::Blocks, choose the target game, click on that line, press F5 and then "
     "F8."},
    [](LavaProgram& subject) {
        const LavaBot& bot = subject.anyBot();
        GameRunner trapped(subject.compiled().trappedCommand());
        requireNoMistakeIn({0, bot.firstGame()}, subject, trapped);
        // The survey types the same guesses to a hundred boards, of which a few will do.
        constexpr int MOST_ALIKE = 5;
        std::map<std::vector<std::string>, int> alike;
        for (const LavaBot::Game& game : bot.games()) {
            if (++alike[game.played.typed()] <= MOST_ALIKE || game.played.brokeDown()) {
                requireNoMistakeIn(game, subject, trapped);
            }
        }
    }};

// Another check has most likely shown the same game. This one is what makes it cost a tenth.
const Check NO_CRASH = {
    withPenalty(4, {"no-crash", "No game crashes or runs without end.", 0, "starts"}),
    [](LavaProgram& subject) {
        const LavaBot& bot = subject.bot();
        std::vector<LavaBot::Game> games = bot.games();
        games.push_back({0, bot.firstGame()});
        for (const LavaBot::Game& game : games) {
            if (game.played.brokeDown()) {
                const Failure failure = failureOfBreakdown(game.played);
                throw Failure(failure.evidence, failure.output);
            }
        }
    }};

}  // namespace

std::vector<Check> mistakeChecks() {
    return {NO_MISTAKE, NO_CRASH};
}

}  // namespace course::homework3
