#include "classroom/Publishing.h"

#include <ostream>

#include "classroom/ClassReport.h"
#include "classroom/feedback/Feedback.h"
#include "classroom/table/MarksTable.h"

namespace course {

using namespace gridgames;

std::optional<GradeBook> readGradeBook(const Plan& plan) {
    const Arguments& arguments = plan.arguments;
    if (arguments.gradeBookFile.empty()) {
        return std::nullopt;
    }
    return GradeBook(arguments.gradeBookFile, arguments.column, plan.assignment);
}

std::unique_ptr<MarkBook> openTable(const Plan& plan, std::optional<GradeBook>& gradeBook) {
    const std::string& file = plan.arguments.csvFile;
    if (file.empty()) {
        return nullptr;
    }
    // Only the total of its rows can show that such a table's rubric was not the usual one.
    if (plan.isRubricAssumed) {
        MarkingSettings asStored = plan.terms;
        asStored.rubric.clear();
        const std::string total = pointsText(MarkBook(file, plan.assignment, asStored).outOf());
        if (total != pointsText(totalOf(plan.assignment.rubric))) {
            throw InputError(
                file + " was marked out of " + total +
                ". Give its rubric with --rubric once more, and it is kept from then on");
        }
    }
    auto table = std::make_unique<MarkBook>(file, plan.assignment, plan.terms);
    if (gradeBook) {
        gradeBook->takeMarksOutOf(table->outOf(),
                                  plan.arguments.scale ? Scaling::Allowed : Scaling::Refused);
    }
    return table;
}

bool publish(const Plan& plan, MarkBook& table, std::optional<GradeBook>& gradeBook,
             const Console& console) {
    const Standings standings = table.renew();
    int finals = 0;
    Strings refused;
    Strings changed;
    for (const Standing& standing : standings) {
        finals += static_cast<int>(standing.finalMark.has_value());
        if (standing.needsAnotherLook) {
            changed.push_back(standing.student.name);
        }
        if (standing.isRefused) {
            refused.push_back("Row " + std::to_string(standing.rowNumber) + ", " +
                              standing.student.name + ": " + standing.why);
        }
    }
    const std::string& file = plan.arguments.csvFile;
    MarkingSettings terms = plan.terms;
    std::string report;
    if (gradeBook) {
        report = gradeBook->fill(standings, table.ledger(), terms);
        save(terms, termsFileOf(file));
    }
    std::ostream& out = plan.arguments.json ? console.err : console.out;
    out << '\n'
        << file << " has a final mark for " << finals << " of "
        << countOf(static_cast<int>(standings.size()), "student") << ".\n"
        << listOf("These were refused:", refused)
        << listOf("These have changed since you gave your points, so look at them again:", changed)
        << listOf("You have edited these cells, so they were kept. Empty one to have ours back:",
                  table.editedCells());
    out << writeFeedback(table, standings, terms, plan.assignment.title) << report;
    return refused.empty() || !gradeBook;
}

}  // namespace course
