// The compiler that builds every student's program, with the course's flags.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/base/Folders.h"
#include "course/base/Lists.h"
#include "course/compile/Compilation.h"

namespace course {

// Where a workshop's F9 keeps its objects.
constexpr const char* KEPT_FOLDER = "build/kept/";

// Each group has only the options that the compiler knows.
struct OptionGroups {
    Words usual;     // For every file of a student's.
    Words filling;   // Gives a variable with no initial value the same one on every run.
    Words trapping;  // For a build that stops at a mistake.
    Words warning;   // All the warnings that we explain.
};

class Compiler {
public:
    // Starts on the harness and the traps. Throws IoError if there is no such program. With a
    // `keptFolder`, no file is compiled again until it changes.
    Compiler(const std::string& program, Words flags, const std::string& keptFolder = "");

    // Runs it in `folder` with the course's flags, and then these arguments.
    Command command(const Words& arguments, const Workspace& folder) const;

    const Words& flags() const { return flags_; }
    const OptionGroups& options() const { return options_; }
    const std::string& keptFolder() const { return keptFolder_; }

    // The name of the objdump or addr2line that goes with it, which may not be installed.
    std::string tool(const std::string& name) const;

    // Puts harness.o and traps.o in the folder. Throws IoError if it cannot make those.
    void copyRuntimeTo(const Workspace& folder);

private:
    // The options, if it has them and the condition holds for #if. Or else none.
    Words ifAccepted(const Words& options, const std::string& condition = "1") const;

    std::string program_;
    Words flags_;
    std::string keptFolder_;
    Workspace folder_;
    OptionGroups options_;
    std::optional<Compilation> runtime_;
};

}  // namespace course
