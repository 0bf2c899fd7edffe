#include "lava/LavaGame.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "core/internal/Odds.h"
#include "core/internal/Text.h"
#include "lava/LavaAdvisor.h"

namespace gridgames {
namespace {

constexpr const char* LAVA_RULES =
    "Find an exit before your guesses run out. A guess is x, the row, then y, the\n"
    "column: 9 4 is the bottom right tile.\n"
    "  An empty tile costs a guess, and the lava floods one more row.\n"
    "  A rock costs a guess, and so does a position outside the grid.\n"
    "  Lava costs two guesses, and floods one more row. It covers exits too.\n"
    "The classic game hides 5 exits and gives you 10 guesses. A puzzle (--puzzle)\n"
    "hides one exit in rows 0 to 5, gives you 6 guesses, and is lost if the exit\n"
    "floods. Warmer means fewer steps from the exit than your last miss on dry\n"
    "ground; a step goes up, down, left or right.\n";

const char* messageFor(LavaOutcome outcome) {
    switch (outcome) {
        case LavaOutcome::Empty:
            return "You found an empty tile! The Lava rises!\n";
        case LavaOutcome::Rock:
            return "You found a Rock, ouch! Please try again.\n";
        case LavaOutcome::Lava:
            return "You found the LAVA! You lose an extra guess!\n";
        case LavaOutcome::Outside:
            return "Your position is outside the bounds of the game!\n";
        case LavaOutcome::Exit:
            break;  // The ending says it.
    }
    return "";
}

const char* messageFor(LavaClue clue) {
    switch (clue) {
        case LavaClue::Warmer:
            return "Warmer.\n";
        case LavaClue::Colder:
            return "Colder.\n";
        case LavaClue::Same:
            return "Same distance.\n";
        case LavaClue::None:
            break;
    }
    return "";
}

Move moveFor(Position tile) {
    std::ostringstream out;
    out << tile.row << ' ' << tile.column;
    return out.str();
}

// A number too large for an int is outside the grid just as 99 is, so 99 can stand in for it.
int coordinateOf(const std::string& number) {
    return static_cast<int>(std::clamp(parseInteger(number).value(), -99LL, 99LL));
}

std::string listGuesses(const LavaKnowledge& knowledge) {
    std::ostringstream out;
    for (const LavaGuess& guess : knowledge.guesses) {
        if (guess.outcome == LavaOutcome::Outside) {
            out << "Outside the grid.\n";
        } else if (guess.clue != LavaClue::None) {
            out << moveFor(guess.tile) << "  " << messageFor(guess.clue);
        } else if (guess.isDryMiss()) {
            out << moveFor(guess.tile) << "  No clue yet.\n";
        } else {
            out << moveFor(guess.tile)
                << (guess.outcome == LavaOutcome::Exit ? "  The exit!\n" : "  Lava.\n");
        }
    }
    return knowledge.guesses.empty() ? "" : "Guesses so far:\n" + out.str();
}

std::string hiddenGridOf(const LavaBoard& board) {
    std::ostringstream out;
    board.printHidden(out);
    return out.str();
}

}  // namespace

LavaGame::LavaGame(Author author) : author_(std::move(author)) {}

GameInfo LavaGame::info() const {
    std::ostringstream banner;
    printBanner(author_, banner);

    GameInfo info;
    info.name = "escape_lava";
    info.title = "Escape the Lava: find an exit before the dungeon floods.";
    info.banner = banner.str();
    info.rules = LAVA_RULES;
    info.prompt = "Please enter an x and y coordinate:";
    info.secondPrompt = "Now the y coordinate:";
    info.moveKeys =
        "arrows, w a s d  move the [ ] cursor\n"
        "Enter            guess that tile\n"
        "or type x y, as in 9 4, then Enter:\n"
        "x is the row and y is the column\n";
    info.symbols.push_back({{LavaBoard::EMPTY}, Style::Plain, "hidden or empty"});
    info.symbols.push_back({{LavaBoard::ROCK}, Style::Cyan, "rock"});
    info.symbols.push_back({{LavaBoard::LAVA}, Style::Red, "lava"});
    info.symbols.push_back({{LavaBoard::EXIT}, Style::Green, "exit"});
    info.cursorGrid = Size{LavaBoard::ROWS, LavaBoard::COLUMNS};
    return info;
}

bool LavaGame::setUp(const Setup& setup, Random& random, Asker& /*asker*/) {
    if (setup.board) {
        start(setup.mode, LavaBoard(setup.mode, *setup.board));
    } else {
        deal(setup.mode, random);
    }
    return true;
}

Setup LavaGame::setup() const {
    return {mode_, {}, TextFile("board", hiddenGridOf(startingBoard_.value()))};
}

void LavaGame::deal(Mode mode, Random& random) {
    start(mode, LavaBoard(mode, random));
}

void LavaGame::start(Mode mode, const LavaBoard& board) {
    mode_ = mode;
    startingBoard_ = board;
    restart();
}

void LavaGame::restart() {
    referee_.emplace(startingBoard_.value(), mode_);
}

TypedMoves LavaGame::read(const std::string& line, const std::string& unfinished) const {
    const std::vector<std::string> numbers = split(line, " \t,;()");
    bool allNumbers = !numbers.empty();
    for (const std::string& number : numbers) {
        allNumbers = allNumbers && parseInteger(number).has_value();
    }

    TypedMoves typed;
    if (!unfinished.empty()) {
        if (allNumbers && numbers.size() == 1) {
            typed.moves.push_back(unfinished + ' ' + numbers[0]);
        } else {
            typed.refusal = "Sorry, type one whole number: the column, from 0 to 4.";
            typed.unfinished = unfinished;
        }
    } else if (allNumbers && numbers.size() == 1) {
        typed.unfinished = numbers[0];
    } else if (allNumbers && numbers.size() % 2 == 0) {
        for (std::size_t index = 0; index < numbers.size(); index += 2) {
            typed.moves.push_back(numbers[index] + ' ' + numbers[index + 1]);
        }
    } else {
        typed.refusal = "Sorry, type two whole numbers, the row then the column, such as 9 4.";
    }
    return typed;
}

Reply LavaGame::play(const Move& move) {
    const std::vector<std::string> numbers = split(move, " ");
    if (numbers.size() != 2 || !parseInteger(numbers[0]) || !parseInteger(numbers[1])) {
        throw std::invalid_argument("a move of Escape the Lava is a row and a column");
    }
    LavaReferee& referee = referee_.value();
    Reply reply;
    reply.message = messageFor(referee.play({coordinateOf(numbers[0]), coordinateOf(numbers[1])}));
    reply.message += messageFor(referee.knowledge().guesses.back().clue);
    return reply;
}

GameState LavaGame::state() const {
    return referee_.value().state();
}

View LavaGame::view() const {
    const LavaBoard& board = referee_.value().board();
    const LavaKnowledge& knowledge = referee_->knowledge();
    View view;
    if (mode_ == Mode::Puzzle) {
        view.intro =
            "Puzzle: there is one exit, somewhere in rows 0 to 5. Do not let it flood.\n"
            "From your second miss on dry ground, you hear if you are warmer or colder.\n";
        view.notes = listGuesses(knowledge);
    }
    for (const LavaGuess& guess : knowledge.guesses) {
        if (guess.isDryMiss()) {
            view.tried.push_back(guess.tile);
        }
    }
    if (state() != GameState::Won) {
        std::ostringstream grid;
        board.printVisible(grid);
        view.grid = grid.str();
    }
    if (state() == GameState::Playing) {
        view.status = std::to_string(referee_->guessesLeft()) +
                      (referee_->guessesLeft() == 1 ? " Guess left.\n" : " Guesses left.\n");
        return view;
    }
    if (state() == GameState::Won) {
        view.ending = "You found the Exit! GOOD JOB! YOU WON!\n";
    } else if (referee_->guessesLeft() == 0) {
        view.ending = "You ran out of guesses. You LOST!\n";
    } else {
        view.ending = "The Lava flooded the Exit. You LOST!\n";
    }
    view.answer = hiddenGridOf(board);
    return view;
}

Hint LavaGame::hint() const {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    return {moveFor(advise(referee_->knowledge())), explainAdvice(referee_->knowledge())};
}

int LavaGame::followHints() {
    LavaReferee& referee = referee_.value();
    int moves = 0;
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
        ++moves;
    }
    return moves;
}

double LavaGame::bestOdds() const {
    if (mode_ == Mode::Puzzle) {
        return 1;
    }
    // The player loses only if all the guesses land on tiles that are not exits.
    constexpr int TILES = LavaBoard::ROWS * LavaBoard::COLUMNS;
    return 1 -
           chanceAllAmong(LavaReferee::CLASSIC_GUESSES, TILES - LavaBoard::CLASSIC_EXITS, TILES);
}

}  // namespace gridgames
