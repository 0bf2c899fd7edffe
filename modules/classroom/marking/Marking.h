// One run of check_homework that marks: one student or a class, with a table or without.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "classroom/download/Input.h"
#include "classroom/marking/Marker.h"
#include "classroom/table/GradeBook.h"
#include "classroom/table/MarkBook.h"
#include "core/internal/system/Console.h"
#include "course/judge/Report.h"

namespace course {

class Grading {
public:
    // Finds all that can be wrong with the call, before the first program is marked.
    Grading(const Arguments& arguments, const gridgames::Console& console);

    // Gives the exit status.
    int run();

private:
    void openTheTable();
    Marker marker();
    Record admit(Work work, const std::string& path, bool isAlone);
    Verdict markOne();
    Verdict markMany(std::size_t count, const std::function<Record(std::size_t)>& next);
    Verdict markWhatWasGiven();
    void markWhatHasOtherTerms();
    bool publish();

    const Arguments& arguments_;
    const gridgames::Console& console_;
    std::ostream& out_;  // For all but one student's report.
    Terms terms_;
    bool isMended_ = false;  // Whether the target lies among the sources beside the table.
    std::optional<Intake> intake_;
    std::vector<Submission> submissions_;
    Assignment assignment_;
    std::optional<Compiler> compiler_;
    std::optional<MarkBook> book_;
    std::optional<GradeBook> gradeBook_;
};

// The one that was asked for, or else the table's, or else an empty one.
gridgames::TextFile rubricFor(const Arguments& arguments, const Terms& terms);

}  // namespace course
