#include "course/assignment8/Assignment8.h"

#include <algorithm>

#include "course/assignment8/checks/HuntChecklist.h"
#include "course/assignment8/workshop/HuntWorkshop.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

// This is the order of the table's columns, so a new check goes at the end.
std::vector<Check> allChecks() {
    return joined<Check>(
        {classChecks(), playChecks(), ruleChecks(), {privateDataCheck(), statusCheck()}});
}

// Both checks of what is private share one line of the assignment's rubric. So the second never
// costs more than a teacher has made the first worth.
Rubric withinItsLine(Rubric rubric) {
    const auto called = [&rubric](const std::string& name) {
        return std::find_if(rubric.begin(), rubric.end(),
                            [&name](const Rule& rule) { return rule.name == name; });
    };
    double& penalty = called("private-data")->penalty;
    penalty = std::min(penalty, called("private-grid")->points);
    return rubric;
}

Rubric rubricFor(const Variant& variant) {
    requirePlayable(variant);
    return rubricOf(allChecks(), variant);
}

Scorecard runAllChecks(CompiledProgram& compiled, const Rubric& rubric, unsigned series) {
    HuntProgram subject(compiled, series);
    Scorecard scorecard = runChecks(allChecks(), withinItsLine(rubric), subject);
    if (const std::string advice = adviceOnSquare(subject); !advice.empty()) {
        scorecard.advice.push_back(advice);
    }
    return scorecard;
}

}  // namespace

Assignment assignment() {
    Assignment hunt;
    hunt.name = "assignment8";
    hunt.title = HuntProgram::TITLE;
    hunt.game = "Flashlight";
    hunt.zipPrefix = "Assg8_";
    hunt.judgedByTeacher =
        "  the comments and the indentation;\n"
        "  whether the line under the grid says what it should.\n";
    hunt.variant = usualVariant();
    hunt.rubric = rubricFor(hunt.variant);
    hunt.rubricFor = rubricFor;
    hunt.variantInUse = &variantInUse;
    hunt.starter = starter();
    hunt.countSigns = countSigns;
    hunt.runChecks = runAllChecks;
    return hunt;
}

}  // namespace course::assignment8
