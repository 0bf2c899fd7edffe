#include "check_homework/play/Typist.h"

#include "check_homework/play/Finding.h"
#include "core/Random.h"

namespace checker {

constexpr std::chrono::minutes TIME_FOR_ONE_PROGRAM(2);

Typist::Typist(const Build& build, unsigned series)
    : build_(build),
      series_(series),
      deadline_(std::chrono::steady_clock::now() + TIME_FOR_ONE_PROGRAM),
      introduction_(findDialect([this](int board, const Guesses& guesses, const Dialect& dialect) {
          return play(board, guesses, dialect);
      })) {}

// A time of day in this century. Neighbouring seeds would give some rand()s much the same boards.
Command Typist::commandFor(int board) const {
    gridgames::Random random(series_ * 1000 + static_cast<unsigned>(board));
    return build_.command(1'000'000'000 + static_cast<unsigned>(random.below(1'000'000'000)));
}

Played Typist::play(int board, const Guesses& guesses) const {
    if (std::chrono::steady_clock::now() > deadline_) {
        throw Uncheckable{"The program is so slow that its two minutes were used up."};
    }
    return play(board, guesses, introduction_.dialect);
}

Played Typist::play(int board, const Guesses& guesses, const Dialect& dialect) const {
    std::vector<std::string> lines;
    for (const gridgames::Position guess : guesses) {
        lines.push_back(dialect.typed(guess));
    }
    return {guesses, converse(commandFor(board), dialect.answers, lines)};
}

bool Typist::losesItsHeadOverALetter() const {
    const Played game = play(0, {OUTSIDE}, {introduction_.dialect.answers, "x y\n"});
    return !game.trouble().empty() || game.at(1).grids.size() > 3;
}

}  // namespace checker
