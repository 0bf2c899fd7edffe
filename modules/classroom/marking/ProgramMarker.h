// Marking one student's work, or a class's on all cores.
#pragma once

#include <functional>

#include "classroom/Plan.h"

namespace course {

// What a test gives in place of compiling and playing a program.
using ReadyResults = std::function<Scorecard(const Project&, const Assignment&)>;

class ProgramMarker {
public:
    // Unless the plan has no work to mark, it throws IoError now if the compiler will not do.
    ProgramMarker(const Plan& plan, ReadyResults ready);

    const Assignment& assignment() const { return plan_.assignment; }
    std::string compilerVersion() { return ready_ ? "" : compiler().version(); }

    // If a rival earns more, that becomes the work's project.
    Scorecard mark(Work& work);

    // Puts the result into the record, whose work it must be for.
    void addResult(WorkRecord& record, Scorecard scorecard) const;

    // Asks for each record when a core is free, marks it if it needs that, and hands it back with
    // its number. A quick one may come back before an earlier one.
    void markAll(std::size_t count, const std::function<WorkRecord(std::size_t)>& next,
                 const std::function<void(std::size_t, const WorkRecord&)>& done);

private:
    Compiler& compiler();
    Scorecard resultOf(const Project& project);

    const Plan& plan_;
    ReadyResults ready_;
    std::optional<Compiler> compiler_;
};

}  // namespace course
