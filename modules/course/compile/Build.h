// Compiling and linking one student's program. This build decides whether it compiles.
#pragma once

#include <optional>
#include <string>

#include "course/compile/BuildFolder.h"
#include "course/project/SourceListing.h"

namespace course {

enum class BuildResult {
    Built,
    Mended,            // The student's files are at fault, but a copy with a few edits was built.
    Failed,            // They are at fault, and there is no program.
    NeedsOtherSystem,  // It may well build on the course's own machine.
    ComputerAtFault
};

// Whether a program that does not build is tried again with small edits, or with unlisted units.
enum class Mending { Allowed, Refused };

class Build {
public:
    // Throws IoError only if the compiler can build nothing at all.
    Build(Compiler& compiler, Project project, Mending mending);

    BuildResult result() const { return result_; }
    bool hasAProgram() const {
        return result_ == BuildResult::Built || result_ == BuildResult::Mended;
    }

    // Why the student's own files make no program, in a student's words.
    const std::string& problem() const { return problem_; }

    // As it was built. Its note also says what was mended.
    const Project& project() const { return project_; }

    // As the student wrote it.
    const SourceListing& listing() const { return listing_; }

    // Where the program is, and the objects that it was linked from. There must be one.
    const BuildFolder& folder() const { return folder_.value(); }
    const Strings& objects() const { return objects_; }

    // Runs the program, or another one in its folder, with the keyboard of the course's system.
    // Windows needs that ending, and no other system minds it.
    static constexpr const char* PROGRAM = "homework.exe";
    Command command(const char* program = PROGRAM) const;

private:
    void buildAndExplain();
    RunResult compile();
    RunResult compileAndLink();
    RunResult mend(RunResult failed);
    std::string problemAfter(const RunResult& step) const;

    Compiler& compiler_;
    Project project_;
    Mending mending_;
    SourceListing listing_;
    Leniency leniency_;
    std::optional<BuildFolder> folder_;  // Each try has a new one.
    Strings objects_;
    std::string logOfOlderCpp_;
    BuildResult result_ = BuildResult::Failed;
    std::string problem_;
};

}  // namespace course
