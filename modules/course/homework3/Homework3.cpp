#include "course/homework3/Homework3.h"

#include "course/homework3/checks/LavaChecklist.h"
#include "course/homework3/workshop/LavaWorkshop.h"
#include "course/homework3/workshop/NextStep.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

// They are off until a rubric gives them points.
std::vector<Check> checksByHand() {
    std::vector<Check> checks = {
        {{"comments", "The comments, the names and the indentation are good.", 0},
         [](LavaProgram& /*subject*/) {
             throw ManualCheck{"A person reads the code for its comments."};
         }},
        {{"design-document", "The design document is good.", 0}, [](LavaProgram& /*subject*/) {
             throw ManualCheck{"A person reads the design document."};
         }}};
    for (Check& check : checks) {
        check.rule.isOff = true;
    }
    return checks;
}

// This is the order of the table's columns, so a new check goes at the end.
std::vector<Check> allChecks() {
    return joined<Check>({openingChecks(), boardChecks(), outsideChecks(), rockAndExitChecks(),
                          lavaChecks(), messageChecks(), detailChecks(), meaningChecks(),
                          functionChecks(), mistakeChecks(), checksByHand()});
}

Rubric rubricFor(const Variant& variant) {
    requirePlayable(variant);
    Rubric rubric = rubricOf(allChecks(), variant);
    for (Rule& rule : rubric) {
        rule.canApply = rule.name != "top-row" || variant[GuessLimit].value >= variant[Rows].value;
    }
    return rubric;
}

Scorecard runAllChecks(CompiledProgram& compiled, const Rubric& rubric, unsigned series) {
    LavaProgram subject(compiled, series);
    Scorecard scorecard = runChecks(allChecks(), rubric, subject);
    attempt([&] { nameTheFirstCause(scorecard, subject); });
    return scorecard;
}

}  // namespace

Assignment assignment() {
    Assignment lava;
    lava.name = "homework3";
    lava.title = LavaProgram::TITLE;
    lava.game = "Escape the Lava";
    lava.judgedByTeacher =
        "  whether your name and EUID are right, and the messages say what they should;\n"
        "  whether a line that was left in for debugging gives the board away;\n"
        "  the comments, the names and the indentation;\n"
        "  the design document.\n";
    lava.hasDesignDocument = true;
    lava.variant = usualVariant();
    lava.rubric = rubricFor(lava.variant);
    lava.rubricFor = rubricFor;
    lava.variantInUse = &variantInUse;
    lava.starter = starter();
    lava.countSigns = countSigns;
    lava.runChecks = runAllChecks;
    return lava;
}

}  // namespace course::homework3
