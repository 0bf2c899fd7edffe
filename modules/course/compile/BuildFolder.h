// A copy of one project in a temporary folder, and the compiler's commands for it.
#pragma once

#include <string>
#include <vector>

#include "course/compile/Compiler.h"
#include "course/project/Project.h"

namespace course {

class BuildFolder {
public:
    BuildFolder(Compiler& compiler, Project project, Leniency leniency);

    const Project& project() const { return project_; }
    std::string file(const std::string& name) const { return folder_.file(name); }

    // Each writes a file to compile that includes the student's, so that no two objects share a
    // name. As one, the units share the work of reading the library's headers, and a mistake can be
    // seen across them.
    std::vector<Unit> separateUnits(CompileFor purpose) const;
    Unit allUnitsAsOne(CompileFor purpose, const std::string& moreCode = "") const;

    // It has the options for the purpose and of the project, and then these.
    Command compileCommand(CompileFor purpose, const Strings& arguments) const;

    // The options for a precompiled <iostream>, if there is one and the program begins with that
    // header anyway. They change the compiler's messages, so after a failure it must run without.
    Strings precompiledHeader(CompileFor purpose) const;

    // Each waits for the compiler. They throw as unlessTheCompilerGaveUp() does.
    RunResult compile(CompileFor purpose, const std::vector<Unit>& units,
                      const Strings& options = {}) const;
    RunResult link(const Strings& arguments, const char* program) const;

    // Each runs a program that has been linked here. A game has the keyboard of its own system.
    Command programCommand(const char* program) const;
    Command gameCommand(const char* program) const;

    // What one of the compiler's tools prints, or nothing if it fails.
    std::string runTool(const std::string& tool, const Strings& arguments) const;

private:
    Compiler& compiler_;
    Project project_;
    Leniency leniency_;
    TempFolder folder_;
};

// Throws IoError if a step has failed for any cause but the code. A student must never lose points
// for a full disk, or for a compiler that was killed.
RunResult unlessTheCompilerGaveUp(RunResult step);

Leniency usualLeniencyFor(const Project& project);

Strings objectsOf(const std::vector<Unit>& units);

// The linker's arguments for the harness. They go before all objects.
Strings withTheHarness();

}  // namespace course
