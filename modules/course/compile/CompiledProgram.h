// All three compiles of one program. The last two go on in the background while it is played.
#pragma once

#include <string>

#include "course/compile/TrappedBuild.h"

namespace course {

struct CompiledProgram {
    CompiledProgram(Compiler& compiler, const Project& project, Mending mending = Mending::Allowed,
                    const std::string& moreCodeForWarnings = "")
        : build(compiler, project, mending),
          warnings(build, moreCodeForWarnings),
          traps(build, warnings) {}

    const Build build;
    Warnings warnings;
    TrappedBuild traps;
};

}  // namespace course
