// All three compiles of one program. Only the plain build is waited for. The others go on in the
// background, while the program is played.
#pragma once

#include <string>

#include "course/compile/TrappedBuild.h"

namespace course {

struct CompiledProgram {
    CompiledProgram(Compiler& compiler, const Project& project, Mending mending = Mending::Allowed,
                    const std::string& moreCodeForWarnings = "")
        : traps(compiler, project),
          build(compiler, project, mending),
          warnings(build, moreCodeForWarnings) {}

    Command trappedCommand() { return traps.commandFor(build, warnings); }
    std::optional<Mistake> mistakeIn(const std::string& output) const {
        return traps.mistakeIn(output, build.source());
    }

    TrappedBuild traps;
    const Build build;
    Warnings warnings;
};

}  // namespace course
