// The compiler that builds every student's program, with the course's flags.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "course/base/Folders.h"
#include "course/base/Lists.h"
#include "course/base/Run.h"
#include "course/compile/Project.h"

namespace course {

// Gives a variable with no initial value the same one on every run. GCC has it from version 12.
constexpr const char* FILL_VARIABLES = "-ftrivial-auto-var-init=pattern";

class Compiler {
public:
    // Starts on the harness. Throws IoError if there is no such program.
    Compiler(const std::string& program, Words flags);

    // Runs it in `folder` with the course's flags, and then these arguments.
    Command command(const Words& arguments, const Workspace& folder) const;

    // The arguments for compiling a student's file. If one set fails, the next is to be tried.
    const std::vector<Words>& attempts() const { return attempts_; }

    // Its options for a build that stops at a mistake, and for all the warnings that we explain.
    const Words& trapping() const { return trapping_; }
    const Words& warnings() const { return warnings_; }

    // The name of the objdump or addr2line that goes with it, which may not be installed.
    std::string tool(const std::string& name) const;

    // The bytes of the object file for "harness" or "traps". Throws IoError if it cannot make that.
    const std::string& object(const std::string& name);

private:
    struct Support {
        std::optional<Run> compiling;
        std::string bytes;
        std::string log;
    };

    void startOn(const std::string& name, const std::string& source);

    // The options, if it has them and the condition holds for #if. Or else none.
    Words ifAccepted(const Words& options, const std::string& condition = "1") const;

    std::string program_;
    Words flags_;
    Workspace folder_;
    std::vector<Words> attempts_;
    Words trapping_;
    Words warnings_;
    std::map<std::string, Support> support_;
};

}  // namespace course
