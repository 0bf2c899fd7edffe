#include "classroom/Assignments.h"

#include "core/Errors.h"
#include "course/assignment8/Assignment8.h"
#include "course/homework3/Homework3.h"
#include "course/system/Strings.h"

namespace course {

const std::vector<Assignment>& assignments() {
    static const std::vector<Assignment> all = {homework3::assignment(), assignment8::assignment()};
    return all;
}

std::string namesOfAssignments() {
    std::string names;
    for (const Assignment& assignment : assignments()) {
        names += (names.empty() ? "" : " or ") + assignment.name;
    }
    return names;
}

const Assignment& assignmentCalled(const std::string& name) {
    for (const Assignment& assignment : assignments()) {
        if (name.empty() || assignment.name == name) {
            return assignment;
        }
    }
    throw gridgames::InputError("--assignment needs " + namesOfAssignments() + ", not '" + name +
                                "'");
}

const Assignment* assignmentOfRubric(const gridgames::TextFile& file) {
    std::multimap<std::ptrdiff_t, const Assignment*> byNames;
    for (const Assignment& assignment : assignments()) {
        const std::string usual = rubricFileOf(assignment.rubric, assignment.variant);
        byNames.emplace(std::count_if(file.lines().begin(), file.lines().end(),
                                      [&usual](const gridgames::Line& line) {
                                          return !wordsOf(line).empty() &&
                                                 has(usual, '\n' + wordsOf(line)[0] + ' ');
                                      }),
                        &assignment);
    }
    return byNames.count(byNames.rbegin()->first) == 1 ? byNames.rbegin()->second : nullptr;
}

}  // namespace course
