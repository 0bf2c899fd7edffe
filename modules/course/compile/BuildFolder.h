// A copy of one project in a temporary folder, and the compiler's commands for it.
#pragma once

#include <string>
#include <vector>

#include "course/compile/Compiler.h"
#include "course/project/Project.h"

namespace course {

// What the compiler is to let pass.
struct Leniency {
    bool isAsMinGw = false;   // Such as conio.h, or a function with no type.
    bool isOlderCpp = false;  // C++14, and none of POSIX's names, which may clash with a student's.
};

class BuildFolder {
public:
    BuildFolder(Compiler& compiler, Project project, Leniency leniency);

    const Compiler& compiler() const { return compiler_; }
    const Project& project() const { return project_; }
    std::string file(const std::string& name) const { return folder_.file(name); }

    // Each writes a file to compile that includes the student's, so that no two objects share a
    // name. `kind` starts its name. As one, the units share the work of reading the library's
    // headers, and a mistake can be seen across them.
    Unit unitFor(const std::string& source, const std::string& kind) const;
    std::vector<Unit> separateUnits(const std::string& kind) const;
    Unit allUnitsAsOne(const std::string& kind, const std::string& moreCode = "") const;

    // It has the project's options, and then these.
    Command compileCommand(const Strings& arguments) const;

    // Each waits for the compiler. If that fails for any cause but the code, it throws IoError.
    RunResult compile(const Strings& options, const std::vector<Unit>& units) const;
    RunResult link(const Strings& arguments, const char* program) const;

    // Runs a program that has been linked here.
    Command programCommand(const char* program) const;

    // What one of the compiler's tools prints, or nothing if it fails.
    std::string runTool(const std::string& tool, const Strings& arguments) const;

private:
    Compiler& compiler_;
    Project project_;
    Leniency leniency_;
    TempFolder folder_;
};

Strings objectsOf(const std::vector<Unit>& units);

// The linker's arguments for the harness. They go before all objects.
Strings withTheHarness();

}  // namespace course
