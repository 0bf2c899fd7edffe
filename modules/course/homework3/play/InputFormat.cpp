#include "course/homework3/play/InputFormat.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

namespace course::homework3 {
namespace {

// The usual ones come first. The answers suit "Press Enter", a name, "Ready? (y/n)" and a menu.
constexpr const char* ANSWERS[] = {"", "\n", "y\n", "1\n", "y\n\n", "\n\n", "y\ny\n", "y\ny\ny\n"};
constexpr const char* FORMS[] = {"r c\n",   "r\nc\n",   "r c\n\n",   "r\nc\n\n", "r,c\n",
                                 "(r,c)\n", "r c\ny\n", "r\nc\ny\n", "rc\n"};

// On the diagonal, so that it does not matter yet which number the program takes for the row.
Guesses firstGuesses() {
    const int last = std::min(3, setting(Columns) - 1);
    return {{last - 2, last - 2}, {last - 1, last - 1}, {last, last}};
}

constexpr int FULL_MARKS = 6;

// For each of those guesses: 1 if it has brought a grid, and 2 if it has been seen to change it.
using Marks = std::array<int, 3>;

// Raises the marks to what this game shows. Gives false if a guess was plainly not understood.
bool addMarks(const PlayedGame& game, Marks& marks) {
    bool isUnderstood = true;
    bool isOver = false;
    int found = game.lastGridAt(0).count("REL");
    int turn = 0;
    for (int& mark : marks) {
        const std::vector<Grid>& grids = game.at(++turn).grids;
        // Many grids at once mean that cin has failed, and the game has run on by itself.
        if (grids.empty() || grids.size() > 3) {
            // A crash may be the fault of one kind of tile, so it settles nothing.
            isUnderstood = isUnderstood && (isOver || game.exit().stop == Stop::Crashed);
            continue;
        }
        // A win proves little: a program that has misread us may stumble on an exit all the same.
        isOver = isOver || game.hiddenBoardAt(turn) != nullptr;
        mark = std::max(mark, !isOver && grids.back().count("REL") > found ? 2 : 1);
        found = grids.back().count("REL");
    }
    return isUnderstood;
}

// A program that shows no fresh grid at first may be waiting for the answer to a question. If it
// takes our row for that, it goes on alike whatever the row is.
bool missesTheFirstGuess(const PlayFunction& play, const PlayedGame& game,
                         const InputFormat& format) {
    const std::vector<Grid>& first = game.at(0).grids;
    if ((!first.empty() && first.back().count("REL") == 0) || game.at(1).grids.empty()) {
        return false;
    }
    const PlayedGame other = play(0, {{outside().row, firstGuesses()[0].column}}, format);
    return other.at(1).messages == game.at(1).messages &&
           other.lastGridAt(1).count("L") == game.lastGridAt(1).count("L");
}

// Several boards may be needed, so that the marks do not depend on what happens to be on the tiles.
int marksOf(const PlayFunction& play, const InputFormat& format, PlayedGame game) {
    if (missesTheFirstGuess(play, game, format)) {
        return 0;
    }
    Marks marks = {};
    const auto total = [&marks] { return std::accumulate(marks.begin(), marks.end(), 0); };
    for (int board = 1; addMarks(game, marks) && total() < FULL_MARKS && board < 10; ++board) {
        game = play(board, firstGuesses(), format);
    }
    return total();
}

// A program without a menu takes our choice from one for a row. One more number then makes a guess.
bool takesItForARow(const PlayFunction& play, const std::string& answers) {
    const auto gridsAfterANumber = [&play](const std::string& before) {
        return play(0, {{1, 1}}, {before, "r\n"}).at(1).grids.size();
    };
    return answers == "1\n" && gridsAfterANumber(answers) > gridsAfterANumber("");
}

// A program with a fault may not earn full marks in any format. Between equals the usual one wins.
DetectedFormat bestOfAll(const PlayFunction& play) {
    std::optional<DetectedFormat> best;
    int bestMarks = -1;
    for (const char* answers : ANSWERS) {
        if (takesItForARow(play, answers)) {
            continue;
        }
        for (const char* form : FORMS) {
            const PlayedGame game = play(0, firstGuesses(), {answers, form});
            const int marks = marksOf(play, {answers, form}, game);
            if (marks > bestMarks) {
                bestMarks = marks;
                best = {{answers, form}, game};
            }
            const bool neverReads = best->firstGame.turnsRead() == 0;
            if (bestMarks == FULL_MARKS || neverReads || game.exit().stop == Stop::TimedOut) {
                return *best;
            }
        }
    }
    return *best;
}

// A program that reads 94 as one number takes 9 4 for two guesses, and so seems to understand.
void allowForOneNumber(const PlayFunction& play, DetectedFormat& found) {
    const InputFormat joined = {found.format.answers, "rc\n"};
    const auto gridsOf = [](const PlayedGame& game) { return game.at(1).grids.size(); };
    for (int board = 0; board < 3; ++board) {
        const PlayedGame one = play(board, firstGuesses(), joined);
        const PlayedGame two = play(board, firstGuesses(), found.format);
        if (one.length() > 1 && two.length() > 1) {
            if (gridsOf(one) == 1 && gridsOf(two) == 2) {
                found = {joined, one};
            }
            return;
        }
    }
}

// A program with two prompts may not ask for the column after a row that is outside the grid. It
// would take that column for the next guess.
void allowForAnEarlyForfeit(const PlayFunction& play, InputFormat& format) {
    InputFormat rowAlone = format;
    rowAlone.stopsAtABadRow = true;
    const std::size_t grids = play(0, {outside()}, rowAlone).at(1).grids.size();
    if (grids > 0 && !format.isOneNumber() &&
        play(0, {outside()}, format).at(1).grids.size() > grids) {
        format = rowAlone;
    }
}

// "Press Enter to see the hidden board" would make the game look one guess too long. An Enter after
// every guess mends that, if the program otherwise takes no notice of it.
void allowForAPause(const PlayFunction& play, InputFormat& format) {
    InputFormat pressingEnter = format;
    pressingEnter.form += '\n';
    const PlayedGame plain = play(0, padded({}), format);
    const PlayedGame other = play(0, padded({}), pressingEnter);
    if (other.at(1).text == plain.at(1).text && !other.brokeDown() &&
        other.turnsRead() < plain.turnsRead()) {
        format = pressingEnter;
    }
}

// One that is only unfinished takes the guesses, does nothing with them, and ends after some.
bool refusesEveryGuess(const PlayFunction& play, const InputFormat& format) {
    for (int board = 0; board < 3; ++board) {
        const PlayedGame game = play(board, padded(firstGuesses(), {2, 1}), format);
        for (int turn = 1; turn <= game.turnsRead(); ++turn) {
            if (game.lastGridAt(turn).count("REL") > game.lastGridAt(0).count("REL")) {
                return false;
            }
        }
        if (game.turnsRead() < mostGuesses()) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::string InputFormat::typed(Position guess) const {
    const int first = isColumnFirst ? guess.column : guess.row;
    const bool isBadRow = first < 0 || first >= setting(Rows);
    if (isOneNumber() && !gridgames::isInside(guess, {outside().row, 10})) {
        guess = {9, 9};  // That is outside too, and has two digits.
    }
    guess = {guess.row + firstNumber, guess.column + firstNumber};
    if (isColumnFirst) {
        std::swap(guess.row, guess.column);
    }
    const std::string pattern =
        stopsAtABadRow && isBadRow ? 'r' + form.substr(form.find('c') + 1) : form;
    std::string text;
    for (const char character : pattern) {
        if (character == 'r' || character == 'c') {
            text += std::to_string(character == 'r' ? guess.row : guess.column);
        } else {
            text += character;
        }
    }
    return text;
}

DetectedFormat findInputFormat(const PlayFunction& play) {
    DetectedFormat found = bestOfAll(play);
    if (!found.firstGame.brokeDown()) {
        allowForOneNumber(play, found);
        allowForAnEarlyForfeit(play, found.format);
        allowForAPause(play, found.format);
    }
    found.isUnderstood = !refusesEveryGuess(play, found.format);
    return found;
}

}  // namespace course::homework3
