#include "course/homework3/play/LavaBot.h"

namespace course::homework3 {

Typist::Typist(Conversations& conversations, unsigned series)
    : conversations_(conversations),
      series_(series),
      introduction_(findDialect([this](int board, const Guesses& guesses, const Dialect& dialect) {
          return play(board, guesses, dialect);
      })) {}

Played Typist::play(int board, const Guesses& guesses, const Dialect& dialect) const {
    std::vector<std::string> lines;
    for (const Position guess : guesses) {
        lines.push_back(dialect.typed(guess));
    }
    return {guesses, lines, conversations_.hold(seedOf(series_, board), dialect.answers, lines)};
}

Played Typist::play(int board, const Guesses& guesses) const {
    games_.push_back({board, play(board, guesses, dialect())});
    return games_.back().played;
}

Transcript Typist::replay(const Game& game, Conversations& other) const {
    const Played& played = game.played;
    std::vector<std::string> lines = played.typed();
    lines.resize(
        static_cast<std::size_t>(played.hasTrouble() ? played.turnsRead() : played.length()));
    return other.hold(seedOf(series_, game.board), dialect().answers, lines);
}

}  // namespace course::homework3
