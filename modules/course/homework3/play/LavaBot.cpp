#include "course/homework3/play/LavaBot.h"

namespace course::homework3 {

LavaBot::LavaBot(GameRunner& runner, unsigned series)
    : runner_(runner),
      series_(series),
      detected_(
          findInputFormat([this](int board, const Guesses& guesses, const InputFormat& format) {
              return play(board, guesses, format);
          })) {}

PlayedGame LavaBot::play(int board, const Guesses& guesses, const InputFormat& format) const {
    std::vector<std::string> lines;
    for (const Position guess : guesses) {
        lines.push_back(format.typed(guess));
    }
    return {guesses, lines, runner_.play(seedOf(series_, board), format.answers, lines)};
}

PlayedGame LavaBot::play(int board, const Guesses& guesses) const {
    games_.push_back({board, play(board, guesses, format())});
    return games_.back().played;
}

Transcript LavaBot::replay(const Game& game, GameRunner& other) const {
    const PlayedGame& played = game.played;
    std::vector<std::string> lines = played.typed();
    lines.resize(
        static_cast<std::size_t>(played.brokeDown() ? played.turnsRead() : played.length()));
    return other.play(seedOf(series_, game.board), format().answers, lines);
}

}  // namespace course::homework3
