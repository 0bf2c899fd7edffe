#include "flashlight/FlashlightGame.h"

#include <stdexcept>

#include "core/internal/Started.h"
#include "flashlight/FlashlightAdvisor.h"
#include "flashlight/internal/BoardFile.h"
#include "flashlight/internal/FlashlightMoves.h"
#include "flashlight/internal/FlashlightView.h"
#include "flashlight/internal/FlashlightWords.h"
#include "flashlight/internal/Par.h"
#include "flashlight/internal/Suspects.h"

namespace gridgames {

GameInfo FlashlightGame::info() const {
    return flashlightInfo();
}

bool FlashlightGame::setUp(const Setup& setup, Random& random, Asker& asker) {
    std::optional<Board> board;
    std::optional<int> items = setup.find(ITEMS_QUESTION.name);
    if (setup.board) {
        board.emplace(*setup.board);
        items = board->itemCount();
    }
    // A puzzle works out its own limit, so it never asks for the turns.
    const std::optional<int> turns =
        setup.mode == Mode::Puzzle ? TURNS_QUESTION.maximum : setup.find(TURNS_QUESTION.name);
    const std::optional<Settings> settings = askSettings(items, turns, asker);
    if (!settings) {
        return false;
    }
    settings_ = *settings;
    start(setup.mode, board ? *board : Board(settings_.items, random));
    doubt_ = setup.board ? doubtAboutItems(*setup.board) : "";

    // A saved puzzle keeps the par and limit that it was played with, even if the advisor improves.
    const int savedPar = setup.find("par").value_or(0);
    const int savedLimit = setup.find("limit").value_or(0);
    if (mode_ == Mode::Puzzle && savedPar >= 1 && savedLimit >= savedPar) {
        par_ = savedPar;
        turnLimit_ = savedLimit;
        restart();
    }
    return true;
}

Setup FlashlightGame::setup() const {
    Setup setup{mode_, {}, boardFileFor(started(startingBoard_))};
    setup.settings.push_back({ITEMS_QUESTION.name, settings_.items});
    if (mode_ == Mode::Puzzle) {
        setup.settings.push_back({"par", *par_});
        setup.settings.push_back({"limit", turnLimit_});
    } else {
        setup.settings.push_back({TURNS_QUESTION.name, settings_.turns});
    }
    return setup;
}

void FlashlightGame::deal(Mode mode, Random& random) {
    start(mode, Board(settings_.items, random));
}

void FlashlightGame::start(Mode mode, const Board& board) {
    mode_ = mode;
    startingBoard_ = board;
    doubt_.clear();
    par_ = mode == Mode::Puzzle ? std::optional(parFor(board)) : std::nullopt;
    turnLimit_ = par_ ? puzzleLimitFor(*par_) : settings_.turns;
    restart();
}

void FlashlightGame::restart() {
    referee_.emplace(started(startingBoard_), mode_, turnLimit_);
}

TypedMoves FlashlightGame::read(const std::string& line, const std::string& /*unfinished*/) const {
    return readDirections(line);
}

Reply FlashlightGame::play(const Move& move) {
    const FlashlightOutcome outcome = started(referee_).play(directionOf(move));
    return {messageFor(outcome), outcome != FlashlightOutcome::HitWall,
            referee_->board().flashlight()};
}

GameState FlashlightGame::state() const {
    return started(referee_).state();
}

View FlashlightGame::view() const {
    View view = viewOf(started(referee_), settings_, par_);
    view.doubt = doubt_;
    return view;
}

Hint FlashlightGame::hint() const {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    const FlashlightKnowledge& knowledge = referee_->knowledge();
    const Direction direction = advise(knowledge);
    const Position target = neighbour(referee_->board().flashlight(), direction);
    return {{keyFor(direction)},
            explainAdvice(knowledge),
            target,
            mode_ == Mode::Puzzle ? suspects(openSquares(knowledge), knowledge) : Squares{target}};
}

int FlashlightGame::followHints() {
    return playAdvice(started(referee_));
}

double FlashlightGame::bestOdds() const {
    return mode_ == Mode::Puzzle ? 1 : classicOddsFor(settings_);
}

}  // namespace gridgames
