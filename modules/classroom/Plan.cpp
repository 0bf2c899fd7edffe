#include "classroom/Plan.h"

#include <functional>
#include <map>

#include "classroom/Assignments.h"
#include "classroom/OutputPaths.h"
#include "classroom/records/Resubmissions.h"
#include "classroom/table/MarksTable.h"
#include "core/internal/system/Files.h"

namespace course {
namespace {

using namespace gridgames;

// Nothing if there is no table yet.
std::optional<MarkingSettings> storedSettings(const Arguments& arguments) {
    return arguments.csvFile.empty() ? std::nullopt
                                     : settingsOfTable(arguments.csvFile, assignments());
}

// The one that was asked for, or else the table's, or else an empty one.
TextFile rubricFor(const Arguments& arguments, const MarkingSettings& stored) {
    return arguments.rubricFile.empty() ? TextFile("the table's rubric", stored.rubric)
                                        : readTextFile(arguments.rubricFile);
}

bool isAMendedCopy(const Arguments& arguments) {
    const std::string& table = arguments.csvFile;
    return liesIn(placeOf(arguments.target, table),
                  placeOf(output::stemOf(table) + output::SOURCES, table));
}

// In a class, a few students who have any code are enough to tell.
double meanOfSigns(const Input& input, const Assignment& assignment) {
    constexpr int ENOUGH = 7;
    double signs = 0;
    int count = 0;
    for (const Submission& submission : submissionsIn(input, assignment)) {
        if (count < ENOUGH) {
            const Work work = workIn(submission, assignment);
            signs += work.signs;
            count += static_cast<int>(work.project.has_value());
        }
    }
    return signs / std::max(count, 1);
}

// The one that the code shows most signs of. In doubt it is the rubric's or the table's, and with
// neither the plan says what was assumed.
const Assignment& likeliestAssignment(Plan& plan, const TextFile& rubric,
                                      const MarkingSettings& stored) {
    // The rubric's settings say which letters are signs of its assignment, so they come first.
    const Assignment* const ofRubric = assignmentOfRubric(rubric);
    const std::string expected =
        ofRubric != nullptr ? withRubric(*ofRubric, rubric).name : stored.assignment;
    // Between equals, the name of a zip suggests which to try.
    std::multimap<std::pair<double, bool>, const Assignment*, std::greater<>> bySigns;
    for (const Assignment& assignment : assignments()) {
        const double signs =
            meanOfSigns(takenAs(assignment, plan.input, plan.arguments.json), assignment);
        if (signs >= ALL_SIGNS) {
            return assignment;
        }
        bySigns.emplace(std::pair(signs, isNamedAfter(assignment, plan.input)), &assignment);
    }
    const Assignment& best = *bySigns.begin()->second;
    if (bySigns.begin()->first.first - std::next(bySigns.begin())->first.first >= 1) {
        return best;
    }
    if (!expected.empty()) {
        return assignmentCalled(expected);
    }
    plan.assumption = "The code leaves a doubt, so this was taken for " + best.title +
                      ". If it is not, say so with --assignment.";
    return best;
}

// The arguments change a table's settings, and whatever they leave out stays.
MarkingSettings settingsFor(const Plan& plan, const std::optional<MarkingSettings>& stored) {
    const Arguments& arguments = plan.arguments;
    MarkingSettings settings = stored.value_or(MarkingSettings());
    settings.assignment = plan.assignment.name;
    settings.flags = arguments.flags.value_or(settings.flags);
    settings.series = arguments.series.value_or(settings.series);
    if (!stored || !arguments.rubricFile.empty() ||
        (plan.isRubricUnknown && !arguments.target.empty())) {
        settings.rubric = rubricFileOf(plan.assignment.rubric, plan.assignment.variant);
    }
    return settings;
}

// The next homework's download has the same students, and later numbers. It may be an essay.
void refuseAnotherAssignment(const Plan& plan, const std::vector<Submission>& submissions) {
    const std::set<std::string> marked = studentsWithAMark(plan.arguments.csvFile);
    int like = 0;
    int unlike = 0;
    for (const Submission& submission : submissions) {
        if (2 * static_cast<std::size_t>(like) >= submissions.size()) {
            return;
        }
        const Work work = workIn(submission, plan.assignment);
        const Student& student = work.student;
        const bool hadCode =
            marked.count(student.name) + marked.count(student.canvasId + student.otherId) > 0;
        if (work.signs >= ENOUGH_SIGNS) {
            ++like;
        } else if (work.project || hadCode) {
            ++unlike;
        }
    }
    if (unlike > std::max(like, 1)) {
        throw InputError("nothing was changed, because " + std::to_string(unlike) + " of the " +
                         std::to_string(like + unlike) + " submissions in " + plan.input.path +
                         " do not look like " + plan.assignment.title +
                         ". If it is the right download, give the --rubric with its letters, or "
                         "each student's work alone");
    }
}

}  // namespace

Plan planFor(const Arguments& arguments) {
    if (arguments.json && arguments.target.empty()) {
        throw InputError("--json needs the name of a file");
    }
    const std::string& table = arguments.csvFile;
    const std::optional<MarkingSettings> stored = storedSettings(arguments);
    const MarkingSettings earlier = stored.value_or(MarkingSettings());
    if (!stored && arguments.target.empty()) {
        throw InputError(table.empty() ? "no file was named (--help says how)"
                                       : table + ": there is no such file");
    }
    if (stored && earlier.assignment.empty() && arguments.assignment.empty()) {
        throw InputError(table +
                         " no longer shows which assignment it is for. Say so with --assignment");
    }
    Plan plan;
    plan.arguments = arguments;
    const TextFile rubric = rubricFor(arguments, earlier);
    const bool hasInput = !arguments.target.empty() && !(stored && isAMendedCopy(arguments));
    if (hasInput) {
        plan.input = readInput(arguments.target, table);
    }

    std::string name = arguments.assignment;
    if (name.empty()) {
        name = hasInput ? likeliestAssignment(plan, rubric, earlier).name : earlier.assignment;
    }
    if (!earlier.assignment.empty() && earlier.assignment != name) {
        throw InputError(
            table +
            " has the marks of another assignment, so it was left alone. Give --csv another name");
    }
    plan.assignment = withRubric(assignmentCalled(name), rubric);
    plan.isRubricUnknown = stored && earlier.rubric.empty() && arguments.rubricFile.empty();
    plan.settings = settingsFor(plan, stored);

    if (hasInput) {
        plan.input = takenAs(plan.assignment, plan.input, arguments.json);
        plan.mode = plan.input.isAClass ? Mode::WholeClass : Mode::OneStudent;
    } else {
        plan.mode = arguments.target.empty() ? Mode::TableOnly : Mode::MendedCopies;
    }
    if (plan.mode == Mode::WholeClass && arguments.json) {
        throw InputError("--json reports on one file. For a folder, use --csv");
    }
    return plan;
}

std::string rubricToShow(const Arguments& arguments) {
    const TextFile rubric =
        rubricFor(arguments, storedSettings(arguments).value_or(MarkingSettings()));
    const Assignment* const ofRubric =
        arguments.assignment.empty() ? assignmentOfRubric(rubric) : nullptr;
    const Assignment assignment = withRubric(
        ofRubric != nullptr ? *ofRubric : assignmentCalled(arguments.assignment), rubric);
    return rubricFileOf(assignment.rubric, assignment.variant);
}

std::vector<Submission> submissionsOf(const Plan& plan) {
    if (plan.mode == Mode::MendedCopies || plan.mode == Mode::TableOnly) {
        return {};
    }
    std::vector<Submission> submissions = submissionsIn(plan.input, plan.assignment);
    if (submissions.empty()) {
        throw InputError(plan.input.path + ": there is no .cpp file or zip in it");
    }
    const std::string& table = plan.arguments.csvFile;
    const bool isVouchedFor =
        !plan.arguments.assignment.empty() && fileKind(table) == FileKind::Missing;
    if (plan.mode == Mode::WholeClass && !table.empty() && !isVouchedFor) {
        refuseAnotherAssignment(plan, submissions);
    }
    return submissions;
}

}  // namespace course
