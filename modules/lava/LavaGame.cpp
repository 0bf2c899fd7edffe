#include "lava/LavaGame.h"

#include <stdexcept>
#include <utility>

#include "core/internal/Started.h"
#include "lava/LavaAdvisor.h"
#include "lava/internal/LavaFile.h"
#include "lava/internal/LavaMoves.h"
#include "lava/internal/LavaOdds.h"
#include "lava/internal/LavaReview.h"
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
    review_.clear();
}

TypedMoves LavaGame::read(const std::string& line, const std::string& unfinished) const {
    return readGuesses(line, unfinished);
}

Reply LavaGame::play(const Move& move) {
    const Position tile = tileOf(move);
    started(referee_).play(tile);
    if (state() != GameState::Playing) {
        review_ = reviewOf(*referee_, *startingBoard_);
    }
    return {messageFor(referee_->knowledge().guesses.back()), /*costSomething=*/true, tile};
}

GameState LavaGame::state() const {
    return started(referee_).state();
}

View LavaGame::view() const {
    View view = viewOf(started(referee_), started(startingBoard_));
    view.doubt = doubt_;
    view.review = review_;
    view.par = mode_ == Mode::Puzzle ? std::optional(LAVA_PAR) : std::nullopt;
    return view;
}

Hint LavaGame::hint() const {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    const LavaKnowledge& knowledge = referee_->knowledge();
    if (mode_ == Mode::Classic) {
        const Position tile = advise(knowledge);
        return {moveFor(tile), explainAdvice(knowledge), tile};
    }
    const Plan plan = bestPlan(knowledge);  // One search serves both the move and the reason.
    return {moveFor(plan.tile), explainPlan(plan, knowledge), plan.tile, possibleExits(knowledge)};
}

int LavaGame::followHints() {
    LavaReferee& referee = started(referee_);
    int moves = 0;
    while (referee.state() == GameState::Playing) {
        const LavaKnowledge& knowledge = referee.knowledge();
        referee.play(mode_ == Mode::Puzzle ? rememberedAdvice(knowledge) : advise(knowledge));
        ++moves;
    }
    return moves;
}

// A simulation meets the same few hundred positions again and again, so each is searched once.
Position LavaGame::rememberedAdvice(const LavaKnowledge& knowledge) {
    const std::string position = listGuesses(knowledge) + std::to_string(knowledge.dryRows);
    if (advised_.count(position) == 0) {
        advised_[position] = advise(knowledge);
    }
    return advised_[position];
}

double LavaGame::bestOdds() const {
    return mode_ == Mode::Puzzle ? 1 : classicLavaOdds();
}

}  // namespace gridgames
