// What the compiler suspects in a program that it has built. None of it decides a check.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/compile/Build.h"
#include "course/compile/explain/MistakeAtLine.h"

namespace course {

class Warnings {
public:
    // Starts the compiler, if the build has a program. It is shown `moreCode` after the student's.
    Warnings(const Build& build, const std::string& moreCode);

    // Each waits for the compiler.
    const std::vector<Mistake>& list();
    bool hasAFunctionWithNoType();

private:
    Command commandFor(const std::vector<Unit>& units, Strings arguments) const;
    void finish();

    const Build& build_;
    std::optional<ProgramRun> run_;
    std::vector<Mistake> list_;
    bool hasAFunctionWithNoType_ = false;
};

}  // namespace course
