#include "lava/LavaGame.h"

#include <stdexcept>
#include <utility>

#include "core/internal/Started.h"
#include "lava/LavaAdvisor.h"
#include "lava/internal/LavaFile.h"
#include "lava/internal/LavaMoves.h"
#include "lava/internal/LavaOdds.h"
#include "lava/internal/LavaView.h"
#include "lava/internal/LavaWords.h"

namespace gridgames {

LavaGame::LavaGame(Author author) : author_(std::move(author)) {}

GameInfo LavaGame::info() const {
    return lavaInfo(author_);
}

bool LavaGame::setUp(const Setup& setup, Random& random, Asker& /*asker*/) {
    if (setup.board) {
        start(setup.mode, LavaBoard(setup.mode, *setup.board));
        doubt_ = doubtAboutTiles(*setup.board);
    } else {
        deal(setup.mode, random);
    }
    return true;
}

Setup LavaGame::setup() const {
    return {mode_, {}, TextFile("board", hiddenGridOf(started(startingBoard_)))};
}

void LavaGame::deal(Mode mode, Random& random) {
    start(mode, LavaBoard(mode, random));
}

void LavaGame::start(Mode mode, const LavaBoard& board) {
    mode_ = mode;
    startingBoard_ = board;
    doubt_.clear();
    restart();
}

void LavaGame::restart() {
    referee_.emplace(started(startingBoard_), mode_);
}

TypedMoves LavaGame::read(const std::string& line, const std::string& unfinished) const {
    return readGuesses(line, unfinished);
}

Reply LavaGame::play(const Move& move) {
    const Position tile = tileOf(move);
    started(referee_).play(tile);
    return {messageFor(referee_->knowledge().guesses.back()), /*costSomething=*/true, tile};
}

GameState LavaGame::state() const {
    return started(referee_).state();
}

View LavaGame::view() const {
    View view = viewOf(started(referee_), mode_);
    view.doubt = doubt_;
    return view;
}

Hint LavaGame::hint() const {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    const Position tile = advise(referee_->knowledge());
    return {moveFor(tile), explainAdvice(referee_->knowledge()), tile};
}

int LavaGame::followHints() {
    LavaReferee& referee = started(referee_);
    int moves = 0;
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
        ++moves;
    }
    return moves;
}

double LavaGame::bestOdds() const {
    return mode_ == Mode::Puzzle ? 1 : classicLavaOdds();
}

}  // namespace gridgames
