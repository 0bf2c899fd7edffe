#include "flashlight/FlashlightGame.h"

#include <algorithm>
#include <climits>
#include <sstream>
#include <stdexcept>

#include "core/internal/Odds.h"
#include "core/internal/Text.h"
#include "flashlight/FlashlightAdvisor.h"
#include "flashlight/internal/BoardFile.h"

namespace gridgames {
namespace {

constexpr const char* FLASHLIGHT_RULES =
    "Find every X before your turns run out. Each @ is a dark square; you see what\n"
    "it holds when the flashlight is on it. An X that you have found stays in view.\n"
    "  w goes up, a left, s down and d right. Each step costs a turn.\n"
    "  A step into the wall (#) costs nothing.\n"
    "In a puzzle (--puzzle), Nearest X is the number of steps to the nearest X not\n"
    "yet found. Par is the number of turns that the hints need. Try to beat it!\n";

// The ways to type each direction.
struct Spelling {
    Direction direction;
    const char* letter;
    const char* word;
};

constexpr Spelling SPELLINGS[] = {{Direction::Up, "w", "up"},
                                  {Direction::Left, "a", "left"},
                                  {Direction::Down, "s", "down"},
                                  {Direction::Right, "d", "right"}};

Move letterFor(Direction direction) {
    for (const Spelling& spelling : SPELLINGS) {
        if (spelling.direction == direction) {
            return spelling.letter;
        }
    }
    return "";
}

int playAdvice(Referee& referee) {
    const int turnsBefore = referee.turnsUsed();
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
    }
    return referee.turnsUsed() - turnsBefore;
}

int parFor(const Board& board) {
    Referee rehearsal(board, Mode::Puzzle, INT_MAX);
    return playAdvice(rehearsal);
}

int puzzleLimitFor(int par) {
    const int quarterRoundedUp = (par + 3) / 4;
    return par + std::max(quarterRoundedUp, 4);
}

std::string compareWithPar(int turns, int par) {
    std::ostringstream out;
    out << "You took " << countOf(turns, "turn") << ": ";
    if (turns == par) {
        out << "exactly par.\n";
    } else {
        out << std::abs(turns - par) << (turns < par ? " under" : " over") << " par (" << par
            << ").\n";
    }
    return out.str();
}

}  // namespace

GameInfo FlashlightGame::info() const {
    GameInfo info;
    info.name = "flashlight_hunt";
    info.title = "Flashlight Hunt: find every X before your turns run out.";
    info.rules = FLASHLIGHT_RULES;
    info.prompt = "Move (w up, a left, s down, d right): ";
    info.questions = {ITEMS_QUESTION, TURNS_QUESTION};
    info.moveKeys = "arrows, w a s d  move the light\n";
    info.symbols.push_back({{Square::DARK}, Style::Plain, "dark"});
    info.symbols.push_back({{Square::ITEM}, Style::Green, "item"});
    info.symbols.push_back({"+-|", Style::Yellow, "your light"});
    info.symbols.push_back({"#", Style::Cyan, "wall"});
    return info;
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
    Setup setup{mode_, {}, boardFileFor(startingBoard_.value())};
    setup.settings.push_back({ITEMS_QUESTION.name, settings_.items});
    if (mode_ == Mode::Puzzle) {
        setup.settings.push_back({"par", par_});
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
    par_ = mode == Mode::Puzzle ? parFor(board) : 0;
    turnLimit_ = mode == Mode::Puzzle ? puzzleLimitFor(par_) : settings_.turns;
    restart();
}

void FlashlightGame::restart() {
    referee_.emplace(startingBoard_.value(), mode_, turnLimit_);
}

TypedMoves FlashlightGame::read(const std::string& line, const std::string& /*unfinished*/) const {
    std::string letters = lowerCase(trim(line));
    for (const Spelling& spelling : SPELLINGS) {
        if (letters == spelling.word) {
            letters = spelling.letter;
        }
    }
    TypedMoves typed;
    for (const char letter : letters) {
        if (Player::directionFor(letter)) {
            typed.moves.push_back(Move{letter});
        } else if (letter != ' ' && letter != '\t') {
            typed.moves.clear();  // One wrong letter spoils the whole line.
            break;
        }
    }
    if (typed.moves.empty()) {
        typed.refusal = "Sorry, type letters from w a s d, or one of up, left, down and right.";
    }
    return typed;
}

Reply FlashlightGame::play(const Move& move) {
    const std::optional<Direction> direction = Player::directionFor(move[0]);
    if (move.size() != 1 || !direction) {
        throw std::invalid_argument("a move of the flashlight hunt is w, a, s or d");
    }
    const FlashlightOutcome outcome = referee_.value().play(*direction);
    Reply reply;
    if (outcome == FlashlightOutcome::FoundItem) {
        reply.message = "You found an X!\n";
    } else if (outcome == FlashlightOutcome::HitWall) {
        reply.message = "The wall is in the way.\n";
        reply.costSomething = false;
    }
    return reply;
}

GameState FlashlightGame::state() const {
    return referee_.value().state();
}

View FlashlightGame::view() const {
    const Referee& referee = referee_.value();
    std::ostringstream grid;
    referee.board().printLit(grid);
    std::ostringstream status;
    referee.printStatus(status);

    View view;
    view.grid = grid.str();
    view.status = status.str();
    view.tried = referee.knowledge().trail();
    if (mode_ == Mode::Puzzle) {
        view.intro = "Puzzle: Nearest X counts the steps to the nearest hidden X. Par is " +
                     countOf(par_, "turn") + ".\n";
    } else if (settings_.turns < settings_.items) {
        view.intro = "Note: there are fewer turns than items, so this game cannot be won.\n";
    }
    if (state() == GameState::Playing) {
        return view;
    }
    view.ending = state() == GameState::Won ? "You found every X. You WON!\n"
                                            : "You ran out of turns. You LOST!\n";
    if (state() == GameState::Won && mode_ == Mode::Puzzle) {
        view.ending += compareWithPar(referee.turnsUsed(), par_);
    }
    std::ostringstream answer;
    referee.board().printContents(answer);
    view.answer = answer.str();
    return view;
}

Hint FlashlightGame::hint() const {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    return {letterFor(advise(referee_->knowledge())), explainAdvice(referee_->knowledge())};
}

int FlashlightGame::followHints() {
    return playAdvice(referee_.value());
}

double FlashlightGame::bestOdds() const {
    if (mode_ == Mode::Puzzle) {
        return 1;
    }
    // The player wins only if every item lies on one of the squares that the turns can reach.
    return chanceAllAmong(settings_.items, settings_.turns, Board::SIDE * Board::SIDE - 1);
}

}  // namespace gridgames
