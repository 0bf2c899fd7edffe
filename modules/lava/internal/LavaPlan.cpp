#include "lava/internal/LavaPlan.h"

#include <algorithm>
#include <array>
#include <optional>

#include "lava/LavaBoard.h"

namespace gridgames {
namespace {

// All that matters about a puzzle, now or after some imagined misses.
struct Outlook {
    std::vector<Position> exits;  // Where the exit may be.
    std::optional<Position> lastMiss;
    int guessesLeft = 0;
    int dryRows = 0;
};

// A miss sorts the possible exits into three groups: warmer, the same, and colder.
constexpr std::size_t GROUPS = 3;

// Gives nothing for an exit that this guess would find, or that the lava would then cover.
std::optional<std::size_t> groupOf(Position exit, Position tile, const Outlook& now) {
    if (exit == tile || exit.row == now.dryRows - 1) {
        return std::nullopt;
    }
    const int change = now.lastMiss ? distance(tile, exit) - distance(*now.lastMiss, exit) : 0;
    if (change == 0) {
        return 1;
    }
    return change < 0 ? 0 : 2;
}

// One guess finds at most 1 of the exits, two find 4, three 13, and so on: its own tile, and what
// the other guesses find in each group.
int hopeFor(int exits, int guesses) {
    int most = 0;
    for (int guess = 0; guess < guesses; ++guess) {
        most = 1 + 3 * most;
    }
    return std::min(exits, most);
}

// A guess at first sight, before any looking ahead.
struct Choice {
    Position tile;
    bool mayBeExit = false;
    int hope = 0;  // No plan that starts here wins for more exits than this.
    int largestGroup = 0;
};

Choice sizeUp(Position tile, const Outlook& now) {
    Choice choice{tile};
    std::array<int, GROUPS> sizes = {};
    for (const Position exit : now.exits) {
        choice.mayBeExit = choice.mayBeExit || exit == tile;
        if (const std::optional<std::size_t> group = groupOf(exit, tile, now)) {
            ++sizes[*group];
        }
    }
    choice.hope = choice.mayBeExit ? 1 : 0;
    for (const int size : sizes) {
        choice.hope += hopeFor(size, now.guessesLeft - 1);
        choice.largestGroup = std::max(choice.largestGroup, size);
    }
    return choice;
}

bool looksBetter(const Choice& first, const Choice& second) {
    if (first.hope != second.hope) {
        return first.hope > second.hope;
    }
    if (first.largestGroup != second.largestGroup) {
        return first.largestGroup < second.largestGroup;
    }
    return first.mayBeExit && !second.mayBeExit;
}

// Every dry tile. Between equals the first is taken: the lowest, and then the leftmost.
std::vector<Choice> choicesIn(const Outlook& now) {
    std::vector<Choice> choices;
    choices.reserve(std::size_t{LavaBoard::ROWS} * LavaBoard::COLUMNS);
    for (int row = now.dryRows - 1; row >= 0; --row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            choices.push_back(sizeUp({row, column}, now));
        }
    }
    return choices;
}

// Often only one is ever taken, so this is quicker than sorting them all.
Choice takeMostPromising(std::vector<Choice>& choices) {
    const auto place = std::min_element(choices.begin(), choices.end(), looksBetter);
    const Choice choice = *place;
    choices.erase(place);
    return choice;
}

// The three smaller puzzles that a miss on `tile` can leave.
std::vector<Outlook> afterMissing(Position tile, const Outlook& now) {
    std::vector<Outlook> outlooks(GROUPS, {{}, tile, now.guessesLeft - 1, now.dryRows - 1});
    for (const Position exit : now.exits) {
        if (const std::optional<std::size_t> group = groupOf(exit, tile, now)) {
            outlooks[*group].exits.push_back(exit);
        }
    }
    return outlooks;
}

// A guess wins for its own tile, and for whatever the best plans win in the three puzzles that it
// can leave. So the search calls itself, each time with one guess fewer. It looks only for a
// plan with more wins than `toBeat`. If there is none, it gives that number or less.
Plan search(const Outlook& now, int toBeat) {
    if (now.exits.empty() || now.guessesLeft == 0) {
        return {};
    }
    if (now.exits.size() == 1 || now.guessesLeft == 1) {
        return {now.exits.back(), 1};
    }
    Plan best{{}, toBeat};
    for (std::vector<Choice> choices = choicesIn(now); !choices.empty();) {
        const Choice choice = takeMostPromising(choices);
        if (choice.hope <= best.wins) {
            break;  // Neither this choice nor any that is left can do better.
        }
        // Start from the hope, and take off what each group falls short of its own. Once that eats
        // up the lead over the best plan, the other groups need no search.
        int wins = choice.hope;
        for (const Outlook& next : afterMissing(choice.tile, now)) {
            const int lead = wins - best.wins;
            const int hope = hopeFor(static_cast<int>(next.exits.size()), next.guessesLeft);
            wins -= lead > 0 ? hope - search(next, hope - lead).wins : 0;
        }
        if (wins > best.wins) {
            best = {choice.tile, wins, choice.largestGroup};
        }
    }
    return best;
}

// Whether the player would have been given these very clues with the exit at `exit`.
bool fitsClues(Position exit, const LavaKnowledge& knowledge) {
    LavaKnowledge earlier;
    for (const LavaGuess& guess : knowledge.guesses) {
        if (guess.isDryMiss() && guess.clue != earlier.clueFor(guess.tile, exit)) {
            return false;
        }
        earlier.guesses.push_back(guess);
    }
    return true;
}

}  // namespace

std::vector<Position> possibleExits(const LavaKnowledge& knowledge) {
    const int rows = std::min(knowledge.dryRows, LavaBoard::PUZZLE_EXIT_ROWS);
    std::vector<Position> exits;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            if (!knowledge.hasTried({row, column}) && fitsClues({row, column}, knowledge)) {
                exits.push_back({row, column});
            }
        }
    }
    return exits;
}

Plan bestPlan(const LavaKnowledge& knowledge) {
    Outlook now{possibleExits(knowledge), std::nullopt, knowledge.guessesLeft, knowledge.dryRows};
    for (const LavaGuess& guess : knowledge.guesses) {
        if (guess.isDryMiss()) {
            now.lastMiss = guess.tile;
        }
    }
    return search(now, 0);
}

}  // namespace gridgames
