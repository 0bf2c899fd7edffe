// Slips that leave a game playable.
#include <algorithm>
#include <cctype>

#include "core/internal/Text.h"
#include "course/homework3/checks/LavaChecklist.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

// Letters and then digits, as in abc0123, or a student's number. The course's is neither.
bool looksLikeAnEuid(const std::string& word) {
    return std::count_if(word.begin(), word.end(), gridgames::isDigit) >= 2 &&
           !hasAny(word, {"1030", "01234"}) &&
           (std::isalpha(static_cast<unsigned char>(word[0])) != 0 || word.size() > 4);
}

const Check OWN_DETAILS = {
    {"own-details", "The banner has details of your own.", 0.5, "banner",
     "Put your own name, EUID and email address in place of those words."},
    [](LavaProgram& subject) {
        bool hasAnEuid = false;
        for (const std::string& line : gridgames::split(subject.firstGame().at(0).text, "\n")) {
            std::string words;
            for (const std::string& word :
                 gridgames::split(gridgames::lowerCase(line), " \t\r:|*,.<>()[]-=")) {
                words += ' ' + word;
                hasAnEuid = hasAnEuid || looksLikeAnEuid(word.substr(0, word.find('@')));
            }
            // Alone, "Student Name" and "EUID" may be the labels of a table.
            if (hasAny(words, {" euid@", " name student name", " name your name"}) ||
                (hasAny(words, {"student name euid", "your name euid"}) && has(words, "@"))) {
                throw failureAt(subject.firstGame(), 0,
                                "The banner still says: " + gridgames::trim(line));
            }
        }
        if (!hasAnEuid) {
            throw Uncheckable("Nothing in the banner looks like an EUID, such as abc0123.");
        }
    }};

const Check HIDDEN_X = {
    {"hidden-x", "The hidden board shows {an empty} for each empty tile.", 0.25, "hidden-board",
     "Fill both arrays with {empty} before you place the rocks and exits."},
    [](LavaProgram& subject) {
        const Scenario won = subject.winAt(1);
        for (const PlayedGame* game : {&subject.lostGame(), &won.game()}) {
            const Grid* const board = game->finalBoard();
            // If a kind is missing, the other marks are that one, which has a check of its own.
            if (board != nullptr &&
                (board->hasBlanks ||
                 (board->count("?") > 1 && board->count("R") > 0 && board->count("E") > 0))) {
                Failure failure =
                    failureAt(*game, game->length(),
                              withSettings("The hidden board has blanks or some other mark where "
                                           "each {empty} should be."));
                failure.cause = "blanks";
                throw Failure(failure);
            }
        }
        if (subject.lostGame().finalBoard() == nullptr && won.game().finalBoard() == nullptr) {
            throw lackOfBoards("No hidden board was shown.");
        }
    }};

const Check ONE_BRANCH = {
    {"one-branch", "A guess counts as one kind of tile.", 0.25, "climbs empty-cost edges",
     "Once the lava has risen, that tile holds {an lava}. Could a second if then find lava there?"},
    [](LavaProgram& subject) {
        const Scenario scenario = subject.stage({anyTile(EMPTY, inRow(setting(Rows) - 1))});
        scenario.require(scenario.showsTheLava(1), 1,
                         "That tile is empty, so only the bottom row should flood.");
        scenario.requireGuessesLeft(subject.stage(some(EMPTY)).guessesLeft());
    }};

}  // namespace

std::vector<Check> detailChecks() {
    return {OWN_DETAILS, HIDDEN_X, ONE_BRANCH};
}

}  // namespace course::homework3
