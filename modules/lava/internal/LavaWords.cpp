#include "lava/internal/LavaWords.h"

#include <sstream>

#include "lava/internal/LavaMoves.h"
#include "lava/internal/NarrowBanner.h"

namespace gridgames {
namespace {

constexpr const char* RULES =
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

}  // namespace

GameInfo lavaInfo(const Author& author) {
    std::ostringstream banner;
    printBanner(author, banner);

    GameInfo info;
    info.name = "escape_lava";
    info.title = "Escape the Lava: find an exit before the dungeon floods.";
    info.banner = banner.str();
    info.narrowBanner = narrowBannerFor(author);
    info.rules = RULES;
    info.prompt = "Please enter an x and y coordinate:";
    info.secondPrompt = "Now the y coordinate:";
    info.moveKeys =
        "arrows, w a s d, click  move the [ ]\n"
        "Enter, or click again   guess there\n"
        "or type x y, as in 9 4, then Enter:\n"
        "x is the row and y is the column\n";
    info.symbols.push_back({{LavaBoard::EMPTY}, Style::Plain, "hidden or empty"});
    info.symbols.push_back({{LavaBoard::ROCK}, Style::Cyan, "rock"});
    info.symbols.push_back({{LavaBoard::LAVA}, Style::Red, "lava"});
    info.symbols.push_back({{LavaBoard::EXIT}, Style::Green, "exit"});
    info.cursorGrid = Size{LavaBoard::ROWS, LavaBoard::COLUMNS};
    return info;
}

std::string messageFor(const LavaGuess& guess) {
    return std::string(messageFor(guess.outcome)) + messageFor(guess.clue);
}

std::string listGuesses(const LavaKnowledge& knowledge) {
    std::string list = knowledge.guesses.empty() ? "" : "Guesses so far:\n";
    for (const LavaGuess& guess : knowledge.guesses) {
        if (guess.outcome == LavaOutcome::Outside) {
            list += "Outside the grid.\n";
        } else if (guess.clue != LavaClue::None) {
            list += moveFor(guess.tile) + "  " + messageFor(guess.clue);
        } else if (guess.isDryMiss()) {
            list += moveFor(guess.tile) + "  No clue yet.\n";
        } else {
            list += moveFor(guess.tile) +
                    (guess.outcome == LavaOutcome::Exit ? "  The exit!\n" : "  Lava.\n");
        }
    }
    return list;
}

std::string explainPlan(const Plan& plan, const LavaKnowledge& knowledge) {
    using std::to_string;
    const int exits = static_cast<int>(possibleExits(knowledge).size());
    if (exits == 1) {
        return "no other tile fits the clues";
    }
    if (plan.wins < exits) {
        return "it now takes luck; the hints still win for " + to_string(plan.wins) + " of " +
               to_string(exits) + " possible exits";
    }
    const std::string where = "the exit is on one of " + to_string(exits) + " tiles; ";
    if (knowledge.clueFor(plan.tile, plan.tile) == LavaClue::None) {
        return where + "clues start at your second miss";
    }
    return where + "this guess leaves at most " + to_string(plan.largestGroup);
}

std::string describeGuessesLeft(int guesses) {
    return std::to_string(guesses) + (guesses == 1 ? " Guess left." : " Guesses left.");
}

const char* endingFor(const LavaReferee& referee) {
    if (referee.state() == GameState::Won) {
        return "You found the Exit! GOOD JOB! YOU WON!\n";
    }
    return referee.guessesLeft() == 0 ? "You ran out of guesses. You LOST!\n"
                                      : "The Lava flooded the Exit. You LOST!\n";
}

}  // namespace gridgames
