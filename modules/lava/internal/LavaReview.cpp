#include "lava/internal/LavaReview.h"

#include "lava/internal/LavaMoves.h"
#include "lava/internal/LavaPlan.h"
#include "lava/internal/LavaWords.h"

namespace gridgames {
namespace {

// A lucky clue can bring a sure win back, so it is the last one that counts.
std::string describeSlip(const LavaKnowledge& knowledge, const LavaBoard& start) {
    LavaReferee replay(start, Mode::Puzzle);
    std::string slip;
    int number = 0;
    for (const LavaGuess& guess : knowledge.guesses) {
        ++number;
        const Plan plan = bestPlan(replay.knowledge());
        if (plan.wins == static_cast<int>(possibleExits(replay.knowledge()).size())) {
            slip =
                "The sure win slipped away at guess " + std::to_string(number) + " (" +
                (guess.outcome == LavaOutcome::Outside ? "outside the grid" : moveFor(guess.tile)) +
                "). " + moveFor(plan.tile) + " would have kept it.\n";
        }
        replay.play(guess.tile);
    }
    return slip;
}

}  // namespace

std::string reviewOf(const LavaReferee& finished, const LavaBoard& start) {
    const LavaKnowledge& knowledge = finished.knowledge();
    const LavaGuess& last = knowledge.guesses.back();
    // The assignment's message for a rock ends "Please try again", and there is no try left.
    std::string found =
        last.outcome == LavaOutcome::Rock ? "You found a Rock, ouch!\n" : messageFor(last);
    if (knowledge.mode == Mode::Classic) {
        return found;
    }
    if (finished.state() == GameState::Lost) {
        return found + describeSlip(knowledge, start);
    }
    const int guesses = static_cast<int>(knowledge.guesses.size());
    return "That was guess " + std::to_string(guesses) + ", and par is " +
           std::to_string(LAVA_PAR) + ".\n";
}

}  // namespace gridgames
