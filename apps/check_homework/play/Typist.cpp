#include "check_homework/play/Typist.h"

#include <algorithm>

#include "check_homework/play/Finding.h"
#include "core/Random.h"
#include "lava/LavaReferee.h"

namespace checker {
namespace {

using gridgames::Position;

constexpr std::chrono::minutes TIME_FOR_ONE_PROGRAM(2);

// The usual ones come first. The answers suit "Press Enter", a name, "Ready? (y/n)" and a menu.
constexpr const char* ANSWERS[] = {"", "\n", "y\n", "1\n", "y\n\n", "\n\n", "y\ny\n", "y\ny\ny\n"};
constexpr const char* FORMS[] = {"r c\n", "r\nc\n",  "r c\n\n",  "r\nc\n\n",
                                 "r,c\n", "(r,c)\n", "r c\ny\n", "r\nc\ny\n"};

std::string typed(Position guess, const std::string& form) {
    std::string text;
    for (const char character : form) {
        if (character == 'r' || character == 'c') {
            text += std::to_string(character == 'r' ? guess.row : guess.column);
        } else {
            text += character;
        }
    }
    return text;
}

// On the diagonal, so that it does not matter yet which number the program takes for the row.
Guesses firstGuesses() {
    return {{1, 1}, {2, 2}, {3, 3}};
}

constexpr int FULL_MARKS = 6;

// How well the program understood: each guess should bring one grid, and change it.
int marksFor(const Played& game) {
    int marks = 0;
    int found = game.at(0).grids.empty() ? 0 : game.at(0).grids.back().count("REL");
    for (int turn = 1; turn <= 3; ++turn) {
        const std::vector<Grid>& grids = game.at(turn).grids;
        // Many grids at once mean that cin has failed, and the game has run on by itself.
        if (grids.empty() || grids.size() > 3) {
            continue;
        }
        const int foundNow = grids.back().count("REL");
        const bool isWon = game.hiddenBoardAt(turn) != nullptr && game.at(turn + 1).grids.empty();
        if (isWon && marks >= 2 * turn - 2) {
            return marks + 2 * (4 - turn);
        }
        marks += foundNow > found ? 2 : 1;
        found = foundNow;
    }
    return marks;
}

}  // namespace

Guesses manyTimes(Position guess) {
    Guesses guesses(gridgames::LavaReferee::CLASSIC_GUESSES + 3, guess);
    return guesses;
}

Typist::Typist(const Build& build, unsigned series)
    : build_(build),
      series_(series),
      deadline_(std::chrono::steady_clock::now() + TIME_FOR_ONE_PROGRAM) {
    findDialect();
    if (firstGame_->trouble().empty()) {
        allowForAnEarlyForfeit();
        allowForAPause();
    }
}

// A program with a fault may not earn full marks in any dialect. Between equals the usual one wins.
void Typist::findDialect() {
    const auto patienceEnds = std::chrono::steady_clock::now() + std::chrono::seconds(4);
    int bestMarks = -1;
    for (const char* answers : ANSWERS) {
        if (takesItForARow(answers)) {
            continue;
        }
        for (const char* form : FORMS) {
            const Played game = play(0, firstGuesses(), {answers, form});
            const int marks = marksOf({answers, form}, game);
            if (marks > bestMarks) {
                bestMarks = marks;
                dialect_ = {answers, form};
                firstGame_ = game;
            }
            const bool neverReads = firstGame_->turnsRead() == 0;
            if (bestMarks == FULL_MARKS || neverReads ||
                std::chrono::steady_clock::now() > patienceEnds) {
                return;
            }
        }
    }
}

// A program without a menu takes our choice from one for a row. One more number then makes a guess.
bool Typist::takesItForARow(const std::string& answers) const {
    const auto gridsAfterANumber = [this](const std::string& before) {
        return play(0, {{1, 1}}, {before, "r\n"}).at(1).grids.size();
    };
    return answers == "1\n" && gridsAfterANumber(answers) > gridsAfterANumber("");
}

// A win proves little, since a program that has misread us may stumble on an exit all the same. So
// after a win it must do as well on another board.
int Typist::marksOf(const Dialect& dialect, Played game) const {
    int marks = missesTheFirstGuess(game, dialect) ? 0 : marksFor(game);
    for (int board = 1; board < 6 && marks > 0 && game.hiddenBoardAt(game.length()) != nullptr;
         ++board) {
        game = play(board, firstGuesses(), dialect);
        marks = std::min(marks, marksFor(game));
    }
    return marks;
}

// A program that shows no fresh grid at first may be waiting for the answer to a question. If it
// takes our guess for that, it goes on alike whatever we guess.
bool Typist::missesTheFirstGuess(const Played& game, const Dialect& dialect) const {
    const std::vector<Grid>& first = game.at(0).grids;
    if ((!first.empty() && first.back().count("REL") == 0) || game.at(1).grids.empty()) {
        return false;
    }
    const Played other = play(0, {OUTSIDE}, dialect);
    return other.at(1).sayings == game.at(1).sayings &&
           seenAt(other, 1).grid.count("L") == seenAt(game, 1).grid.count("L");
}

// A program with two prompts may not ask for the column after a row that is outside the grid. It
// would take that column for the next guess.
void Typist::allowForAnEarlyForfeit() {
    Dialect rowAlone = dialect_;
    rowAlone.stopsAtABadRow = true;
    const std::size_t grids = play(0, {OUTSIDE}, rowAlone).at(1).grids.size();
    if (grids > 0 && play(0, {OUTSIDE}).at(1).grids.size() > grids) {
        dialect_ = rowAlone;
    }
}

// "Press Enter to see the hidden board" would make the game look one guess too long. An Enter after
// every guess mends that, if the program otherwise takes no notice of it.
void Typist::allowForAPause() {
    const Played plain = play(0, manyTimes(OUTSIDE));
    Dialect pressingEnter = dialect_;
    pressingEnter.form += '\n';
    const Played other = play(0, manyTimes(OUTSIDE), pressingEnter);
    if (other.at(1).text == plain.at(1).text && other.trouble().empty() &&
        other.turnsRead() < plain.turnsRead()) {
        dialect_ = pressingEnter;
    }
}

// A time of day in this century. Neighbouring seeds would give some rand()s much the same boards.
Command Typist::commandFor(int board) const {
    gridgames::Random random(series_ * 1000 + static_cast<unsigned>(board));
    return build_.command(1'000'000'000 + static_cast<unsigned>(random.below(1'000'000'000)));
}

Played Typist::play(int board, const Guesses& guesses) const {
    if (std::chrono::steady_clock::now() > deadline_) {
        throw Uncheckable{"The program is so slow that its two minutes were used up."};
    }
    return play(board, guesses, dialect_);
}

Played Typist::play(int board, const Guesses& guesses, const Dialect& dialect) const {
    std::vector<std::string> lines;
    for (const Position guess : guesses) {
        const bool isCutShort =
            dialect.stopsAtABadRow && (guess.row < 0 || guess.row >= gridgames::LavaBoard::ROWS);
        const std::string& form = dialect.form;
        lines.push_back(typed(guess, isCutShort ? 'r' + form.substr(form.find('c') + 1) : form));
    }
    return {guesses, converse(commandFor(board), dialect.answers, lines)};
}

bool Typist::losesItsHeadOverALetter() const {
    const Played game = play(0, {OUTSIDE}, {dialect_.answers, "x y\n"});
    return !game.trouble().empty() || game.at(1).grids.size() > 3;
}

}  // namespace checker
