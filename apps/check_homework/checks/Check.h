// What a check is, and what the checks share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check_homework/play/Scenario.h"

namespace checker {

// The program under test, and what has been learned about it. Each thing is found out only once.
class Subject {
public:
    Subject(const Build& build, unsigned series) : typist_(build, series) {}

    const Typist& typist() const { return typist_; }
    const Survey& survey();

    // A game of nothing but guesses outside the grid.
    const Played& outsideGame();

    Scenario stage(const std::vector<Aim>& aims) { return {typist_, survey(), aims}; }

    // Guesses that cost one each and bring no lava: outside the grid, or if the program gets those
    // wrong, on a rock. They use up what is left, so a game's length tells what the others cost.
    std::vector<Aim> fillers(int count);

private:
    Typist typist_;
    std::optional<Survey> survey_;
    std::optional<Played> outsideGame_;
};

// The checks that others depend on.
enum class Topic {
    None,
    Starts,
    Grid,
    FreshGrid,
    Answers,
    Secrets,
    Hidden,
    Counts,
    Varies,
    TenGuesses,
    LossBoard,
    OutsideLava,
    OutsideCost,
    Coordinates,
    RockLava,
    RockShown,
    Win,
    Endings,
    EmptyLava,
    LavaClimbs,
    EmptyCost,
    HiddenLava,
    LavaLava,
    LavaCost,
    LastLava,
    Edges,
    Messages,
    OutsideMessage
};

struct Check {
    Topic topic;
    const char* sentence;
    std::vector<Topic> needs;  // If one of these did not pass, this check is not run.
    void (*run)(Subject&);     // Throws a Failure or an Uncheckable, unless it passes.
    const char* hint;
};

// Each group is in a file of its own. Together they are in the order in which a program grows.
std::vector<Check> openingChecks();
std::vector<Check> boardChecks();
std::vector<Check> outsideChecks();
std::vector<Check> rockAndExitChecks();
std::vector<Check> lavaChecks();
std::vector<Check> messageChecks();

// The aims of `first`, and then those of `second`.
std::vector<Aim> operator+(std::vector<Aim> first, const std::vector<Aim>& second);

// `count` guesses of one kind, each on a fresh inner tile.
std::vector<Aim> some(gridgames::LavaOutcome outcome, int count = 1);

// A grid of nothing but X, under the title "Expected".
Exhibit freshGrid();

constexpr int GUESSES = gridgames::LavaReferee::CLASSIC_GUESSES;

}  // namespace checker
