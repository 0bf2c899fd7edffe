// One student's program, compiled in a folder of its own.
#pragma once

#include <optional>
#include <string>

#include "course/compile/ClassList.h"
#include "course/compile/Compiler.h"
#include "course/compile/FunctionList.h"
#include "course/compile/explain/Mistake.h"
#include "course/project/Project.h"

namespace course {

enum class BuildResult {
    Yes,
    Mended,            // The student's files are at fault, but a copy with a few edits was built.
    No,                // They are at fault, and there is no program.
    NeedsOtherSystem,  // It may well build on the course's own machine.
    ComputerAtFault    // This computer is at fault.
};

// To judge a program, it is mended if need be, built with traps too, and the compiler is asked for
// its warnings.
enum class Purpose { ToJudge, OnlyToBuild };

class Build {
public:
    // Starts compiling a copy of the project and returns, so that other work can go on meanwhile.
    Build(Compiler& compiler, Project project, Purpose purpose = Purpose::ToJudge);

    // Waits for that, and links. Throws IoError only if the compiler could build nothing at all.
    void finish();

    BuildResult result() const { return result_; }

    // Why the student's own files make no program, in a student's words.
    const std::string& problem() const { return problem_; }

    // Whether the linker was given any of these symbols. Throws IoError if there is no objdump.
    bool uses(const Strings& symbols) const;

    // As it was built. Its note also says what was mended.
    const Project& project() const { return project_; }
    const SourceListing& listing() const { return listing_; }

    // What the compiler suspects in a program that it has built. None of it decides a check.
    const std::vector<Mistake>& warnings();

    // Runs the program.
    Command command() const;

    // Runs a second build of it, which stops at a mistake. Throws IoError if there can be none.
    Command trappedCommand();

    // A tester is a folder of modules/ whose main, in place of the student's, calls their classes.
    // Its Probes.h is shown to the compiler with their files. Call this before finish(), and
    // only if the compiler keeps its objects.
    void startOnTester(const std::string& folder);

    // Runs the tester, with the traps. Throws InputError if the student's classes do not fit it.
    Command testerCommand();

    // The bytes of the same for replaceProcess(). It has no harness, which would take the keyboard.
    std::string testerToDebug();

    // The mistake that the latest build with traps has printed, if any.
    std::optional<Mistake> mistakeIn(const std::string& output) const;

    // Each throws IoError if the compiler has no objdump, or one that cannot tell.
    FunctionList functionList() const;  // Of the first unit.
    ClassList classes() const;

    // Whether the first unit would still compile with these lines after it.
    bool compilesWith(const std::string& lines) const;

private:
    void copyTheProject() const;
    std::string nameFor(const char* kind, const std::string& unit) const;
    Strings namesFor(const char* kind, const char* ending) const;
    std::vector<Unit> unitsFor(const char* kind) const;
    Command compile(const Strings& arguments) const;
    void startCompiling();
    void startOnTraps(const std::vector<Unit>& units);
    RunResult compileAndLink();
    RunResult buildAgain();
    RunResult mend(RunResult failed);
    std::string problemAfter(const RunResult& step) const;
    RunResult link(const Strings& arguments, const char* program) const;
    void linkTester(const Strings& options);
    Command lookCloser(const Strings& files) const;
    std::string ask(const std::string& tool, const Strings& arguments) const;
    Command commandFor(const char* program) const;

    Compiler& compiler_;
    Project project_;
    Purpose purpose_;
    SourceListing listing_;
    TempFolder folder_;
    bool isAsMinGw_;
    bool lacksAType_ = false;
    bool isSecondTry_ = false;
    std::string logOfSecondTry_;
    std::optional<CachedCompilation> plain_;
    std::optional<CachedCompilation> trapped_;
    Strings trappedObjects_;
    std::optional<CachedCompilation> tester_;
    std::optional<ProgramRun> lookingCloser_;
    BuildResult result_ = BuildResult::No;
    std::vector<Mistake> warnings_;
    std::string problem_;
};

}  // namespace course
