// What a check is, running a list of them, and what the checks of every assignment can use.
#pragma once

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

// What every check throws for a program that shows no sign of being the assignment.
Uncheckable notThisAssignment(const std::string& title);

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
    Scorecard scorecard;
    scorecard.results = runEachCheck(rubric, [&](std::size_t index) {
        subject.requireTheAssignment();
        checks[index].body(subject);
    });
    scorecard.note = gridgames::trim(subject.build().project().note);
    addWarnings(scorecard, subject.compiled().warnings.list());
    addAdvice(scorecard, subject.runner());
    return scorecard;
}

}  // namespace course
