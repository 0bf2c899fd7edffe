#include "classroom/CheckHomework.h"

#include <ostream>

#include "classroom/Plan.h"
#include "classroom/Publishing.h"
#include "classroom/marking/MarkSubmissions.h"
#include "core/internal/Version.h"

namespace course {
namespace {

using namespace gridgames;

// Each stage takes what those before it have made. Whatever is wrong with the call is found before
// the first program is marked.
int markAndPublish(const Arguments& arguments, const Console& console, const ReadyResults& ready) {
    catchInterrupts();
    const Plan plan = planFor(arguments);
    const std::vector<Submission> submissions = submissionsOf(plan);
    std::optional<GradeBook> gradeBook;
    if (!arguments.gradeBookFile.empty()) {
        gradeBook.emplace(arguments.gradeBookFile, arguments.column, plan.assignment);
    }
    ProgramMarker marker(plan, ready);
    const std::unique_ptr<GradedClass> graded = openClass(plan, gradeBook);

    const Verdict verdict = markAndRecord(plan, submissions, marker, graded.get(), console);
    if (graded && !publish(*graded, gradeBook, arguments.json ? console.err : console.out)) {
        return 2;
    }
    if (verdict == Verdict::Passed) {
        return 0;
    }
    return verdict == Verdict::Failed ? 1 : 3;
}

}  // namespace

int checkHomework(const std::vector<std::string>& words, const Console& console,
                  const ReadyResults& ready) {
    return runAsMain("check_homework: ", console, [&] {
        const Arguments arguments = parseArguments(words);
        if (arguments.showHelp) {
            console.out << usage();
        } else if (arguments.showVersion) {
            console.out << "check_homework (Grid Games) " << VERSION << '\n';
        } else if (arguments.showRubric) {
            console.out << rubricToShow(arguments);
        } else {
            return markAndPublish(arguments, console, ready);
        }
        return 0;
    });
}

}  // namespace course
