// A second build of a program, with traps that stop it at a mistake such as a wrong index.
#pragma once

#include <optional>
#include <string>

#include "course/compile/Warnings.h"

namespace course {

constexpr const char* TRAPPED_PROGRAM = "trapped.exe";

class TrappedBuild {
public:
    // Starts at once, beside the plain build, in the hope that that one need change nothing.
    TrappedBuild(Compiler& compiler, const Project& project);

    // Waits for the compiler, and gives the objects. With a cache there is one for each of the
    // project's units, in their order. Throws IoError if they cannot be made.
    Strings objectsFor(const Build& build, const Strings& moreOptions = {});

    // The same, but it links them as TRAPPED_PROGRAM, and gives the command that runs that.
    Command commandFor(const Build& build, Warnings& warnings);

    // Where those are.
    const BuildFolder& folder() const { return folder_.value(); }

    // The mistake that TRAPPED_PROGRAM has printed, if any.
    std::optional<Mistake> mistakeIn(const std::string& output, const SourceIndex& source) const;

private:
    Compiler& compiler_;
    std::optional<BuildFolder> folder_;
    std::vector<Unit> units_;
    std::optional<CachedCompilation> firstTry_;
};

}  // namespace course
