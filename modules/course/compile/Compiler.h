// The compiler that builds every student's program, with the course's flags.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/compile/CachedCompilation.h"
#include "course/system/Folders.h"
#include "course/system/Lists.h"

namespace course {

// Where a workshop's F9 keeps its objects.
constexpr const char* KEPT_FOLDER = "build/kept/";

// Each group has only the options that the compiler knows.
struct OptionGroups {
    Words usual;     // For every file of a student's.
    Words filling;   // Gives a variable with no initial value the same one on every run.
    Words trapping;  // For a build that stops at a mistake.
    Words asMinGw;   // Lets pass what MinGW does, such as a function with no type.
    Words asLinux;   // Does not, even if it is MinGW.
    Words warning;   // All the warnings that we explain.
};

enum class Confining { WhereItHolds, Never };

class Compiler {
public:
    // Starts on the harness and the traps. Throws IoError if there is no such program. With a
    // `keptFolder`, no file is compiled again until it changes.
    Compiler(const std::string& program, Words flags, const std::string& keptFolder = "",
             Confining confining = Confining::WhereItHolds);

    // Why a student's code cannot be confined on this computer. Nothing if it can, or need not be.
    const std::string& faultOfConfinement() const { return faultOfConfinement_; }

    // Runs it in `folder` with the course's flags, and then these arguments.
    Command command(const Words& arguments, const Workspace& folder) const;

    // Runs one of the tools that go with it, such as objdump, which may not be installed.
    Command toolCommand(const std::string& name, const Words& arguments,
                        const Workspace& folder) const;

    // Runs a program that it has built, in a folder that is to be the program's alone.
    Command programCommand(const std::string& file, const std::string& folder) const;

    const std::string& version() const { return version_; }
    const Words& flags() const { return flags_; }
    const OptionGroups& options() const { return options_; }
    const std::string& keptFolder() const { return keptFolder_; }

    // Waits for harness.o and traps.o, and throws IoError if it cannot make those. After this,
    // builds that run side by side can share it.
    void requireThatItWorks();

    // Does that, and puts both in the folder.
    void copyRuntimeTo(const Workspace& folder);

private:
    Command asATool(const Words& words, const Workspace& folder, Limits limits) const;
    Words foldersOfTheToolchain() const;
    void confine();

    // The options, if it has them and the condition holds for #if. Or else none.
    Words ifAccepted(const Words& options, const std::string& condition = "1") const;

    std::string program_;
    std::string version_;
    Words flags_;
    std::string keptFolder_;
    Workspace folder_;
    std::optional<Words> readable_;  // Beyond the system. Nothing if it is not confined.
    std::string faultOfConfinement_;
    OptionGroups options_;
    std::optional<Compilation> runtime_;
};

}  // namespace course
