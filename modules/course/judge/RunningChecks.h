// What a check is, running a list of them, and what the checks of every assignment can use.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/judge/Assignment.h"

namespace course {

// A check passes unless its body throws a Failure or an Uncheckable. It asks for no more than its
// own sentence, so that a fault costs the points of few checks.
template <class Subject>
struct CheckOf {
    Rule rule;
    void (*body)(Subject&);
};

// What Scorecard::doubt says of a program that could not be played, and of one that also shows no
// sign of being the assignment.
constexpr const char* NO_WHOLE_GAME =
    "The checker could not play a whole game, so the mark is not final.";
std::string notThisAssignment(const std::string& title);

// What follows "your program" for one that did not simply end.
std::string describeBadExit(const Exit& exit);

// Makes `failure`, which tells of such an end, count once however many checks meet it.
Failure asABreakdown(Failure failure, const Exit& exit);

// The body of the check COMPILES.
void requireCompiles(const Build& build);

// Throws what any other check should throw if there is no program to run, not even a mended one.
void requireAProgram(const Build& build);

// One adds the compiler's warnings, and the other what the harness has noticed.
void addWarnings(Scorecard& scorecard, const std::vector<Mistake>& warnings);
void addAdvice(Scorecard& scorecard, const GameRunner& runner);

// The checks' rules, with their usual points.
template <class Subject>
Rubric rubricOf(const std::vector<CheckOf<Subject>>& checks, const Variant& variant) {
    Rubric rubric;
    for (const CheckOf<Subject>& check : checks) {
        rubric.push_back(check.rule);
        rubric.back().sentence = filledIn(check.rule.sentence, variant);
        rubric.back().hint = filledIn(check.rule.hint, variant);
    }
    return rubric;
}

// Judges the subject by `rubric`, which has a rule for each check, and adds that advice.
template <class Subject>
Scorecard runChecks(const std::vector<CheckOf<Subject>>& checks, const Rubric& rubric,
                    Subject& subject) {
    // Whatever goes wrong in these tries, a check will meet it too, and report it.
    std::optional<Excerpt> wholeGame;
    attempt([&] { wholeGame = subject.wholeGame(); });
    Scorecard scorecard;
    bool isAnotherProgram = false;
    if (wholeGame) {
        scorecard.game = *wholeGame;
    } else {
        attempt([&] {
            scorecard.game = subject.firstOutput();
            isAnotherProgram =
                subject.build().result() == BuildResult::Built && !subject.isLikeTheAssignment();
        });
        scorecard.doubt = isAnotherProgram ? notThisAssignment(Subject::TITLE) : NO_WHOLE_GAME;
    }
    const auto runBody = [&](std::size_t index) {
        if (isAnotherProgram) {
            throw Uncheckable(scorecard.doubt);
        }
        checks[index].body(subject);
    };
    scorecard.results =
        runEachCheck(rubric, runBody, wholeGame ? Played::WholeGame : Played::NoWholeGame);
    scorecard.note = gridgames::trim(subject.build().project().note);
    addWarnings(scorecard, subject.compiled().warnings.list());
    addAdvice(scorecard, subject.runner());
    return scorecard;
}

}  // namespace course
