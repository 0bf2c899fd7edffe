/// @file
/// The flashlight hunt, in words.
#pragma once

#include <optional>

#include "core/Game.h"
#include "flashlight/Referee.h"
#include "flashlight/Settings.h"

namespace gridgames {

/// Turns typed lines into moves for a Referee, and its outcomes into messages.
/// A move is "w", "a", "s" or "d". The settings are `items` with `turns` in a classic game, and
/// `items` with `par` and `limit` in a puzzle.
/// @ingroup flashlight
class FlashlightGame : public Game {
public:
    GameInfo info() const override;
    bool setUp(const Setup& setup, Random& random, Asker& asker) override;
    Setup setup() const override;
    void deal(Mode mode, Random& random) override;
    void restart() override;
    TypedMoves read(const std::string& line, const std::string& unfinished) const override;
    Reply play(const Move& move) override;
    GameState state() const override;
    View view() const override;
    Hint hint() const override;
    int followHints() override;
    double bestOdds() const override;

private:
    void start(Mode mode, const Board& board);

    Mode mode_ = Mode::Classic;
    Settings settings_;
    std::optional<int> par_;  // In a puzzle, the turns that the advisor needs.
    int turnLimit_ = 0;
    std::optional<Board> startingBoard_;
    std::string doubt_;  // About the file that it came from.
    std::optional<Referee> referee_;
};

}  // namespace gridgames
