#include "lava/LavaAdvisor.h"

#include <algorithm>
#include <climits>
#include <sstream>

#include "lava/LavaReferee.h"

namespace gridgames {
namespace {

// Without clues every fresh tile is as good as another, so use the ones that will flood first.
Position lowestFreshTile(const LavaKnowledge& knowledge) {
    for (int row = knowledge.dryRows - 1; row >= 0; --row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            if (!knowledge.hasTried({row, column})) {
                return {row, column};
            }
        }
    }
    return {0, 0};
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

std::vector<Position> possibleExits(const LavaKnowledge& knowledge) {
    // The game is still on, so the exit is not under the lava.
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

// A miss sorts the possible exits into groups, one for each clue. Bad luck leaves the largest.
int largestGroup(Position tile, const std::vector<Position>& exits,
                 const LavaKnowledge& knowledge) {
    int largest = 0;
    for (const LavaClue clue :
         {LavaClue::None, LavaClue::Warmer, LavaClue::Colder, LavaClue::Same}) {
        int group = 0;
        for (const Position exit : exits) {
            if (exit != tile && knowledge.clueFor(tile, exit) == clue) {
                ++group;
            }
        }
        largest = std::max(largest, group);
    }
    return largest;
}

Position mostTellingTile(const LavaKnowledge& knowledge) {
    const std::vector<Position> exits = possibleExits(knowledge);
    // A rock can keep a low row dry, but a guess down there may lead to a position that six guesses
    // cannot finish. So plan as if every miss had raised the lava. The last guess needs no plan.
    const bool isLastGuess = knowledge.guessesLeft == 1;
    const int guessesUsed = LavaReferee::PUZZLE_GUESSES - knowledge.guessesLeft;
    const int rows = isLastGuess ? knowledge.dryRows : LavaBoard::ROWS - guessesUsed;

    Position best;
    int bestGroup = INT_MAX;
    bool bestMayBeExit = false;
    // The order of these loops breaks the last ties: the lowest row, then the leftmost tile.
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            const Position tile{row, column};
            const bool mayBeExit = std::find(exits.begin(), exits.end(), tile) != exits.end();
            if (isLastGuess && !mayBeExit) {
                continue;
            }
            const int group = largestGroup(tile, exits, knowledge);
            if (group < bestGroup || (group == bestGroup && mayBeExit && !bestMayBeExit)) {
                best = tile;
                bestGroup = group;
                bestMayBeExit = mayBeExit;
            }
        }
    }
    return best;
}

}  // namespace

Position advise(const LavaKnowledge& knowledge) {
    return knowledge.mode == Mode::Puzzle ? mostTellingTile(knowledge) : lowestFreshTile(knowledge);
}

std::string explainAdvice(const LavaKnowledge& knowledge) {
    const Position tile = advise(knowledge);
    if (knowledge.mode == Mode::Classic) {
        return knowledge.hasTried(tile) ? "you have tried every dry tile, so no guess can win"
                                        : "all fresh tiles are as likely; this one floods first";
    }
    const std::vector<Position> exits = possibleExits(knowledge);
    if (exits.size() == 1) {
        return "no other tile fits the clues";
    }
    std::ostringstream out;
    out << "the exit is on one of " << exits.size() << " tiles; ";
    if (knowledge.guessesLeft == 1) {
        out << "this is one of them";
    } else if (knowledge.clueFor(tile, exits.at(0)) == LavaClue::None) {
        out << "this sets up the first clue";
    } else {
        out << "this leaves at most " << largestGroup(tile, exits, knowledge);
    }
    return out.str();
}

}  // namespace gridgames
