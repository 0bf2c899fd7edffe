// The program under test, and what has been learned about it. Each thing is found out only once.
#pragma once

#include <optional>

#include "course/compile/inspect/Inspection.h"
#include "course/homework3/play/BoardSurvey.h"
#include "course/homework3/play/Scenario.h"
#include "course/judge/RunningChecks.h"

namespace course::homework3 {

// Whatever needs the program to run throws a Failure if it does not compile or does not start.
class LavaProgram {
public:
    static constexpr const char* TITLE = "Homework 3";

    LavaProgram(CompiledProgram& compiled, unsigned series)
        : compiled_(compiled), runner_(compiled.build.command()), series_(series) {}

    const Build& build() const { return compiled_.build; }
    CompiledProgram& compiled() const { return compiled_; }
    const GameRunner& runner() const { return runner_; }

    // The output of a game that was played to its end, if there can be one.
    std::optional<Excerpt> wholeGame();

    // For a program that plays none: what it prints, and whether that or its code is like the game.
    Excerpt firstOutput();
    bool isLikeTheAssignment();

    const FunctionList& functionList();
    const LavaBot& bot();  // Throws Uncheckable if no way of typing is understood.
    const PlayedGame& firstGame();
    const BoardSurvey& survey();

    // The same bot, even for a program that does not get as far as a guess.
    const LavaBot& anyBot();

    // Whether any first guess so far has brought a grid.
    bool answersAGuess();

    // A game of nothing but guesses outside the grid.
    const PlayedGame& outsideGame();

    // Fillers are guesses that cost one each and bring no lava: outside the grid, or if the program
    // gets those wrong, on rocks. They use up what is left, and so tell what other guesses cost.
    Aims fillers(int count);

    // A game of nothing but fillers. Its length is the number of guesses that the program allows.
    const PlayedGame& lostGame();

    // Plays the aimed guesses, and then fillers, on the first known board that has the tiles.
    // Throws a Failure if the program crashes on an aimed guess, and Uncheckable if there is no
    // board.
    Scenario stage(const Aims& aims);

    // Stages those of several games for which there is a board. There must be one for some.
    std::vector<Scenario> stageEach(const std::vector<Aims>& games);

    // Fillers, and then an exit in this turn.
    Scenario winAt(int turn);

    // The lost game. But if a fault makes fillers flood the whole board, one that is lost sooner.
    PlayedGame lostGameWithDryRows();

    Scenario lavaOnTheLastGuess();

    // Requires that one more guess leaves `cost` fewer, whatever those before it have cost.
    void requireCost(const Aims& before, const Aims& guess, int cost);

    // Throws NothingToJudge if no game so far has shown a flood, since any guess then leaves it
    // alone.
    void requireLavaThatRises();

    // Requires that a rock, an exit and an empty tile are not all answered alike.
    void requireThatTilesDiffer();

    // Requires that a guess at such a tile reaches it. One kind of tile that does what it should is
    // proof enough, since each kind has checks of its own.
    void requireAHit(const TileTest& suits);

private:
    bool showsSecrets();
    std::optional<Scenario> play(const Aims& aims, const Aim& filler);

    CompiledProgram& compiled_;
    GameRunner runner_;
    unsigned series_;
    std::optional<FunctionList> functionList_;
    std::optional<LavaBot> bot_;
    std::optional<BoardSurvey> survey_;
    std::optional<PlayedGame> outsideGame_;
    std::optional<PlayedGame> lostGame_;
    std::optional<bool> showsSecrets_;
    bool canAim_ = false;
    Aim filler_ = {BEYOND};
};

// As Assignment::countSigns.
int countSigns(const SourceIndex& source);

// For a check that needs more of the program's boards than are known.
Uncheckable lackOfBoards(const std::string& reason);

}  // namespace course::homework3
