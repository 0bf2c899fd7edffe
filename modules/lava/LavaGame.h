/// @file
/// Escape the Lava, in words.
#pragma once

#include <map>
#include <optional>

#include "core/Game.h"
#include "lava/Banner.h"
#include "lava/LavaReferee.h"

namespace gridgames {

/// Turns typed lines into guesses for a LavaReferee, and its outcomes into messages.
/// A move is a row and a column: "9 4".
/// @ingroup lava
class LavaGame : public Game {
public:
    /// A game whose opening box names @p author.
    explicit LavaGame(Author author);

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
    void start(Mode mode, const LavaBoard& board);
    Position rememberedAdvice(const LavaKnowledge& knowledge);

    Author author_;
    Mode mode_ = Mode::Classic;
    std::optional<LavaBoard> startingBoard_;
    std::string doubt_;  // About the file that it came from.
    std::optional<LavaReferee> referee_;
    std::string review_;  // It takes a search, so the move that ends the game works it out once.
    std::map<std::string, Position> advised_;  // For each position that followHints() has met.
};

}  // namespace gridgames
