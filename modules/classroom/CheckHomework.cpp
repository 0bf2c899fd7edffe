#include "classroom/CheckHomework.h"

#include <ostream>

#include "classroom/Assignments.h"
#include "classroom/marking/Marking.h"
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

int run(const Arguments& arguments, const Console& console) {
    if (const std::string answer = answerAtOnce(arguments); !answer.empty()) {
        console.out << answer;
        return 0;
    }
    if (arguments.target.empty() && arguments.json) {
        throw InputError("--json needs the name of a file");
    }
    if (arguments.target.empty() && arguments.csvFile.empty()) {
        throw InputError("no file was named (--help says how)");
    }
    catchInterrupts();
    return Grading(arguments, console).run();
}

}  // namespace

int runProgram(const std::vector<std::string>& words, const Console& console) {
    return runAsMain("check_homework: ", console,
                     [&] { return run(parseArguments(words), console); });
}

}  // namespace course
