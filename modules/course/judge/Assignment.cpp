#include "course/judge/Assignment.h"

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace course {

Scorecard markProject(const Project& project, const Assignment& assignment, Compiler& compiler,
                      unsigned series) {
    CompiledProgram program(compiler, project);
    return assignment.runChecks(program, assignment.rubric, series);
}

Assignment withRubric(Assignment assignment, const gridgames::TextFile& file) {
    assignment.variant = withChanges(assignment.variant, file);
    try {
        requireDifferentCharacters(assignment.variant);
        assignment.rubric =
            withChanges(assignment.rubricFor(assignment.variant), file, assignment.variant);
    } catch (const InvalidVariant& invalid) {
        // The usual values go together, so the file has a line for one of these.
        const auto line = std::find_if(
            file.lines().rbegin(), file.lines().rend(), [&](const gridgames::Line& each) {
                return !wordsOf(each).empty() && isAmong(wordsOf(each)[0], invalid.names);
            });
        throw file.error(*line, filledIn(invalid.reason, assignment.variant));
    }
    *assignment.variantInUse = assignment.variant;
    return assignment;
}

Assignment asHandedOut(const Assignment& assignment) {
    for (const std::string top : {"", "../"}) {
        if (gridgames::fileKind(top + HANDED_OUT_RUBRIC) == gridgames::FileKind::Ordinary) {
            return withRubric(assignment, gridgames::readTextFile(top + HANDED_OUT_RUBRIC));
        }
    }
    return assignment;
}

}  // namespace course
