#include "classroom/table/CanvasIds.h"

#include <algorithm>
#include <set>

namespace course {
namespace {

bool canBeOnePerson(const std::string& one, const std::string& other) {
    const std::optional<bool> fits = fitsTheName(one, other);
    const std::optional<bool> isFitted = fitsTheName(other, one);
    return fits && isFitted ? *fits || *isFitted : one == other;
}

// Somebody else whose name the row has, unless that fits the student with its ID too.
std::optional<Student> otherStudentNamedBy(const Student& row, const std::vector<Student>& known) {
    // Canvas's anonymous files have the ID for a name.
    const auto hasItsName = [&row](const Student& each) {
        return !each.canvasId.empty() && each.name != each.canvasId &&
               canBeOnePerson(each.name, row.name);
    };
    for (const Student& each : known) {
        if (each.canvasId == row.canvasId && hasItsName(each)) {
            return std::nullopt;
        }
    }
    const auto other = std::find_if(known.begin(), known.end(), hasItsName);
    return other == known.end() ? std::nullopt : std::optional(*other);
}

}  // namespace

void checkCanvasIds(std::vector<StudentMark>& marks, GradedClass& graded) {
    std::vector<Student> known = graded.records.lastRun().roster;
    for (const auto& outline : graded.records.outlines()) {
        known.push_back(outline.second.work.student);
    }
    std::multiset<std::string> ids;
    for (const StudentMark& mark : marks) {
        if (mark.finalMark.status != RowStatus::SetAside) {
            ids.insert(mark.student.canvasId);
        }
    }
    for (StudentMark& mark : marks) {
        if (mark.student.canvasId.empty() || mark.keepsItsCells ||
            mark.finalMark.status == RowStatus::SetAside) {
            continue;
        }
        if (const auto other =
                mark.isRenamed ? otherStudentNamedBy(mark.student, known) : std::nullopt) {
            mark.finalMark = {RowStatus::InDoubt, "It has the name of " + other->name +
                                                      ", whose Canvas ID is " + other->canvasId +
                                                      ". Correct its name or its ID."};
        } else if (ids.count(mark.student.canvasId) > 1) {
            mark.finalMark = {
                RowStatus::InDoubt,
                "Another row has the same Canvas ID. Correct that, or type skip under "
                "Teacher's mark in the one that should not count."};
        }
    }
}

}  // namespace course
