// A second build of a program, with traps that stop it at a mistake such as a wrong index.
#pragma once

#include <optional>
#include <string>

#include "course/compile/Warnings.h"

namespace course {

class TrappedBuild {
public:
    static constexpr const char* PROGRAM = "trapped.exe";

    // Starts the compiler, if the build has a program.
    TrappedBuild(const Build& build, Warnings& warnings);

    // Each waits for that, and throws IoError if it fails. The units are in the project's order if
    // the compiler has a cache. Otherwise they may be one.
    const std::vector<Unit>& compiledUnits();
    Command command();

    // The mistake that PROGRAM has printed, if any.
    std::optional<Mistake> mistakeIn(const std::string& output) const;

private:
    const Build& build_;
    Warnings& warnings_;
    std::vector<Unit> units_;
    std::optional<CachedCompilation> compilation_;
};

}  // namespace course
