#include "lava/internal/LavaPlan.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "lava/LavaAdvisor.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

LavaKnowledge afterMiss(LavaKnowledge knowledge, const LavaGuess& guess) {
    knowledge.guesses.push_back(guess);
    knowledge.guessesLeft -= guess.outcome == LavaOutcome::Lava ? 2 : 1;
    knowledge.dryRows -=
        guess.outcome == LavaOutcome::Empty || guess.outcome == LavaOutcome::Lava ? 1 : 0;
    return knowledge;
}

// Every position that one more guess can lead to, of those in which the game goes on.
std::vector<LavaKnowledge> nextPositions(const LavaKnowledge& now) {
    std::vector<LavaKnowledge> next = {afterMiss(now, {{-1, 0}, LavaOutcome::Outside})};
    if (now.dryRows < 10) {
        next.push_back(afterMiss(now, {{9, 0}, LavaOutcome::Lava}));
    }
    for (int tile = 0; tile < now.dryRows * 5; ++tile) {
        for (const LavaOutcome outcome : {LavaOutcome::Empty, LavaOutcome::Rock}) {
            for (const LavaClue clue :
                 {LavaClue::None, LavaClue::Warmer, LavaClue::Colder, LavaClue::Same}) {
                const LavaKnowledge after = afterMiss(now, {{tile / 5, tile % 5}, outcome, clue});
                if (!possibleExits(after).empty()) {
                    next.push_back(after);
                }
            }
        }
    }
    return next;
}

// A second opinion that shares nothing with the search: it tries every guess, on sets of bits.
class BruteForce {
public:
    bool isSure(const LavaKnowledge& now) {
        unsigned exits = 0;
        for (const Position exit : possibleExits(now)) {
            exits |= 1U << (exit.row * 5 + exit.column);
        }
        int lastMiss = -1;
        for (const LavaGuess& guess : now.guesses) {
            lastMiss = guess.isDryMiss() ? guess.tile.row * 5 + guess.tile.column : lastMiss;
        }
        return isSure(exits, lastMiss, now.guessesLeft, now.dryRows);
    }

private:
    bool isSure(unsigned exits, int lastMiss, int guesses, int dryRows) {
        if (exits == 0 || guesses == 0 || (dryRows < 6 && exits >> (dryRows * 5) != 0)) {
            return exits == 0;
        }
        if (guesses == 1) {
            return (exits & (exits - 1)) == 0;  // Only one bit is set.
        }
        const auto [known, isNew] = known_.insert({{exits, lastMiss, guesses, dryRows}, false});
        for (int tile = 0; isNew && !known->second && tile < dryRows * 5; ++tile) {
            const unsigned missed = tile < 30 ? exits & ~(1U << tile) : exits;
            const unsigned warmer = lastMiss < 0 ? 0 : nearer(tile, lastMiss);
            const unsigned colder = lastMiss < 0 ? 0 : nearer(lastMiss, tile);
            known->second = isSure(missed & warmer, tile, guesses - 1, dryRows - 1) &&
                            isSure(missed & colder, tile, guesses - 1, dryRows - 1) &&
                            isSure(missed & ~warmer & ~colder, tile, guesses - 1, dryRows - 1);
        }
        return known->second;
    }

    // The exits that are nearer to one tile than to another.
    unsigned nearer(int one, int other) {
        std::optional<unsigned>& exits = nearer_[one][other];
        if (!exits) {
            exits = 0;
            for (int exit = 0; exit < 30; ++exit) {
                const Position place{exit / 5, exit % 5};
                if (distance(place, {one / 5, one % 5}) < distance(place, {other / 5, other % 5})) {
                    *exits |= 1U << exit;
                }
            }
        }
        return *exits;
    }

    std::optional<unsigned> nearer_[50][50];
    std::map<std::tuple<unsigned, int, int, int>, bool> known_;
};

// For how many of the possible exits the hints win, if every miss is an empty tile.
int exitsWonByHints(const LavaKnowledge& now) {
    const std::vector<Position> exits = possibleExits(now);
    if (exits.empty() || now.guessesLeft == 0) {
        return 0;
    }
    const Position tile = advise(now);
    EXPECT_TRUE(isInside(tile, {now.dryRows, 5}));
    int wins = static_cast<int>(std::count(exits.begin(), exits.end(), tile));
    for (const LavaClue clue :
         {LavaClue::None, LavaClue::Warmer, LavaClue::Colder, LavaClue::Same}) {
        const auto givesIt = [&](Position exit) { return now.clueFor(tile, exit) == clue; };
        if (std::any_of(exits.begin(), exits.end(), givesIt)) {
            wins += exitsWonByHints(afterMiss(now, {tile, LavaOutcome::Empty, clue}));
        }
    }
    return wins;
}

const LavaKnowledge START = {Mode::Puzzle, 6, 10, {}};

TEST(LavaPlan, EveryFirstGuessOnTheGridKeepsTheSureWin) {
    int positions = 0;
    for (const LavaKnowledge& first : nextPositions(START)) {
        if (first.guesses[0].isDryMiss()) {
            EXPECT_EQ(exitsWonByHints(first), static_cast<int>(possibleExits(first).size()))
                << first.guesses[0].tile;
            ++positions;
        }
    }
    EXPECT_EQ(positions, 100);
}

TEST(LavaPlan, AfterAnyTwoGuessesTheHintsWinWheneverSomePlanIsSureTo) {
    BruteForce bruteForce;
    int sure = 0;
    int unsure = 0;
    for (const LavaKnowledge& first : nextPositions(START)) {
        for (const LavaKnowledge& second : nextPositions(first)) {
            const int wins = exitsWonByHints(second);
            const bool winsAll = wins == static_cast<int>(possibleExits(second).size());
            ASSERT_EQ(winsAll, bruteForce.isSure(second))
                << second.guesses[0].tile << second.guesses[1].tile;
            ++(winsAll ? sure : unsure);
        }
    }
    EXPECT_EQ(sure, 16015);
    EXPECT_EQ(unsure, 5048);
}

TEST(LavaPlan, WithoutASureWinTheHintsKeepWhatThePlanPromises) {
    const LavaKnowledge wasted = afterMiss(START, {{-1, 0}, LavaOutcome::Outside});
    EXPECT_EQ(bestPlan(wasted).wins, 27);
    EXPECT_EQ(exitsWonByHints(wasted), 27);
    EXPECT_FALSE(BruteForce().isSure(wasted));
}

}  // namespace
}  // namespace gridgames
