#include "classroom/CheckHomework.h"

#include <ostream>

#include "classroom/Assignments.h"
#include "classroom/Grading.h"
#include "classroom/table/TableFile.h"
#include "core/internal/Version.h"

namespace course {
namespace {

using namespace gridgames;

// The answer to a call that marks nothing, or else nothing.
std::string answerAtOnce(const Arguments& arguments) {
    if (arguments.showHelp || arguments.showVersion) {
        return arguments.showHelp ? usage()
                                  : std::string("check_homework (Grid Games) ") + VERSION + '\n';
    }
    const Assignment& asked = assignmentCalled(arguments.assignment);
    if (!arguments.showRubric) {
        return "";
    }
    const Terms terms = arguments.csvFile.empty()
                            ? Terms()
                            : termsOfTable(arguments.csvFile, assignments()).value_or(Terms());
    const TextFile rubric = rubricFor(arguments, terms);
    const Assignment* const ofRubric =
        arguments.assignment.empty() ? assignmentOfRubric(rubric) : nullptr;
    const Assignment assignment = withRubric(ofRubric != nullptr ? *ofRubric : asked, rubric);
    return rubricFileOf(assignment.rubric, assignment.variant);
}

int run(Arguments arguments, const Console& console) {
    if (const std::string answer = answerAtOnce(arguments); !answer.empty()) {
        console.out << answer;
        return 0;
    }
    if (arguments.target.empty() && arguments.json) {
        throw InputError("--json needs the name of a file");
    }
    const bool hasATable = !arguments.csvFile.empty() && !bytesOfMarks(arguments.csvFile).empty();
    if (arguments.rubricFile.empty() && !hasATable && assignmentOfThisFolder() != nullptr) {
        arguments.rubricFile = rubricOfThisFolder();
    }
    StartedBy start = StartedBy::Command;
    if (arguments.target.empty() && !hasATable && arguments.gradeBookFile.empty()) {
        arguments.target = assignments().front().workshop.askWhatToCheck(console);
        if (assignmentOfThisFolder() != nullptr) {
            start = StartedBy::F9;
        }
    }
    catchInterrupts();
    return Grading(arguments, start, console).run();
}

}  // namespace

int runProgram(const std::vector<std::string>& words, const Console& console) {
    return runAsMain("check_homework: ", console,
                     [&] { return run(parseArguments(words), console); });
}

}  // namespace course
