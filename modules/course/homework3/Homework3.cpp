#include "course/homework3/Homework3.h"

#include "course/base/Lists.h"
#include "course/homework3/Choosing.h"
#include "course/homework3/checks/Check.h"

namespace course::homework3 {
namespace {

// This is the order of the table's columns, so a new check goes at the end.
std::vector<Check> allChecks() {
    return joined<Check>({openingChecks(), boardChecks(), outsideChecks(), rockAndExitChecks(),
                          lavaChecks(), messageChecks(), detailChecks(), meaningChecks(),
                          sourceChecks(), mistakeChecks()});
}

bool runsWildOverALetter(Subject& subject) {
    try {
        const Typist& typist = subject.typist();
        const Played game = typist.play(0, {OUTSIDE}, {typist.dialect().answers, "x y\n"});
        return game.hasTrouble() || game.at(1).grids.size() > 3;
    } catch (const gridgames::IoError&) {
        return false;  // It is only advice.
    }
}

Examination examine(Build& build, const Rubric& rubric, unsigned series) {
    Subject subject(build, series);
    Examination examination = runChecks(allChecks(), rubric, subject);
    for (const Outcome& outcome : examination.outcomes) {
        if (outcome.rule.name == std::string("answers") && outcome.verdict == Verdict::Passed &&
            runsWildOverALetter(subject)) {
            examination.advice.emplace_back(
                "A letter in place of a number makes your program run wild. The assignment does "
                "not ask you to handle that. If you want to, look up cin.fail(), cin.clear() and "
                "cin.ignore().");
        }
    }
    return examination;
}

}  // namespace

Assignment assignment() {
    return {"homework3",
            "Homework 3",
            "euidHW3.cpp",
            "  whether your name and EUID are right, and the messages say what they should;\n"
            "  whether a line that was left in for debugging gives the board away;\n"
            "  the comments, the names and the indentation;\n"
            "  the design document.\n",
            true,
            rubricOf(allChecks()),
            isOneStudents,
            choose,
            examine};
}

}  // namespace course::homework3
