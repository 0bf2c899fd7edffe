// That the program does not say the opposite of what happened. These fail only on plain English
// words, and any other wording passes.
#include <algorithm>

#include "core/internal/Text.h"
#include "course/homework3/checks/LavaChecklist.h"
#include "course/judge/play/ShownNumbers.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

std::vector<std::string> linesIn(const std::string& text) {
    return gridgames::split(gridgames::lowerCase(text), "\n");
}

// The words of the lines that one text has and the other has not, with a space on each side.
std::string wordsOnlyIn(const std::string& text, const std::string& other) {
    const std::vector<std::string> shared = linesIn(other);
    std::string words = " ";
    for (const std::string& line : linesIn(text)) {
        if (std::count(shared.begin(), shared.end(), line) == 0) {
            for (const std::string& word : gridgames::split(line, " \t\r.,:;!?*-=()\"")) {
                words += word + ' ';
            }
        }
    }
    return words;
}

// Whether the words are plainly of one kind. A denial could turn them round.
bool saysOnly(const std::string& words, const Strings& kind, const Strings& opposite) {
    const Strings denials = {" not ", "n't", " no ", " never ", " almost "};
    return hasAny(words, kind) && !hasAny(words, opposite) && !hasAny(words, denials);
}

const Check RIGHT_MESSAGES = {
    {"right-messages", "A rock is not called empty, nor an empty tile a rock.", 0.5, "messages",
     "Compare the message for a rock with that for an empty tile."},
    [](LavaProgram& subject) {
        const Strings ofRock = {" rock ", " boulder ", " stone "};
        const Strings ofEmpty = {" empty ", " nothing "};
        const Scenario rock = subject.stage(some(ROCK));
        const Scenario empty = subject.stage(some(EMPTY));
        // The grids are left out, since a legend beside a row names every kind of tile.
        const std::string& saidOfRock = rock.lastOutput().messageText;
        const std::string& saidOfEmpty = empty.lastOutput().messageText;
        const std::string afterRock = wordsOnlyIn(saidOfRock, saidOfEmpty);
        const std::string afterEmpty = wordsOnlyIn(saidOfEmpty, saidOfRock);
        // What a message says of the lava may hold a denial, so only the two nouns count here.
        rock.require(hasAny(afterRock, ofRock) || !hasAny(afterRock, ofEmpty) ||
                         hasAny(afterEmpty, ofEmpty) || !hasAny(afterEmpty, ofRock),
                     1,
                     "That tile is a rock, but your program called it empty. It calls an empty "
                     "tile a rock.");
        rock.require(rock.lastOutput().messages != empty.lastOutput().messages, 1,
                     "Your program says the same for a rock as for an empty tile.");
    }};

const Check RIGHT_ENDINGS = {
    {"right-endings", "A win is not called a loss, nor a loss a win.", 0.5, "endings",
     "Look at the condition that chooses between the two endings."},
    [](LavaProgram& subject) {
        const Strings ofWin = {" you win ",    " you won ",     " you have won ",
                               " you've won ", " you escaped ", " congratulations ",
                               " victory "};
        const Strings ofLoss = {" you lose ", " you lost ", " you have lost ", " you've lost ",
                                " you died "};
        const Scenario won = subject.winAt(3);
        const PlayedGame& lost = subject.lostGame();
        const std::string& endOfWin = won.game().at(won.game().length()).messageText;
        const std::string& endOfLoss = lost.at(lost.length()).messageText;
        const std::string afterWin = wordsOnlyIn(endOfWin, endOfLoss);
        const std::string afterLoss =
            wordsOnlyIn(endOfLoss, endOfWin + '\n' + lost.at(3).messageText);
        if (won.game().at(won.game().length()).messages == lost.at(lost.length()).messages) {
            throw Uncheckable("A win and a loss end with the same words.", "endings");
        }
        // A message may speak of losing a guess or the lava, so the other ending must be wrong too.
        won.require(!hasAny(afterWin, ofLoss) || !saysOnly(afterLoss, ofWin, ofLoss), 3,
                    "That tile is an exit, but your program said that the game was lost. After a "
                    "loss, it says that the game was won.");
    }};

// Whether a line has this number, and speaks of guesses.
bool saysThatGuessesAre(long long count, const std::string& line) {
    return isAmong(std::to_string(count), gridgames::split(line, " \t:.,!=/()[]")) &&
           hasAny(line, {"guess", "turn", "tries", "attempt", "chance", "move", "lives"});
}

// Whether it says that all of them are left, and has no other number.
bool saysAllAreLeft(const std::string& line) {
    std::string digits;
    std::copy_if(line.begin(), line.end(), std::back_inserter(digits), gridgames::isDigit);
    return digits == withSettings("{guesses}") && saysThatGuessesAre(setting(GuessLimit), line) &&
           hasAny(line, {"left", "remain", "you have " + digits}) &&
           !hasAny(line, {"total", "in all", "start", "of " + digits});
}

const Check COUNTER = {
    {"counter", "A count of the guesses that are left goes down.", 0.5, "answers ten-guesses",
     "What is printed should be the very count that the loop goes by."},
    [](LavaProgram& subject) {
        const PlayedGame& game = subject.lostGame();
        if (game.length() < 4) {
            throw lackOfBoards("No game was long enough to tell.");
        }
        const Strings texts = {game.at(1).text, game.at(2).text, game.at(3).text};
        const std::set<long long> starts = offsetsShown({-1, -2, -3}, texts);
        // To count the guesses up tells the player as much.
        if (starts.count(setting(GuessLimit)) > 0 || starts.count(game.length()) > 0 ||
            !offsetsShown({1, 2, 3}, texts).empty()) {
            return;
        }
        const std::string left = std::to_string(setting(GuessLimit) - 3);
        for (const std::string& line : linesIn(texts[2])) {
            const bool isWrong = !starts.empty() && saysThatGuessesAre(*starts.begin() - 3, line);
            // If anything else differs between the turns, that may be the real count.
            if (isWrong || (saysAllAreLeft(line) && texts[1] == texts[2])) {
                throw failureAt(game, 3,
                                "That leaves " + left + ", but your program gives another count.");
            }
        }
        if (!subject.answersAGuess()) {
            throw lackOfBoards("No first guess was answered with a grid.");
        }
        throw NothingToJudge{"The checker saw no such count, and the assignment asks for none."};
    }};

}  // namespace

std::vector<Check> meaningChecks() {
    return {RIGHT_MESSAGES, RIGHT_ENDINGS, COUNTER};
}

}  // namespace course::homework3
