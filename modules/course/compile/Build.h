// Compiling and linking one student's program. This build decides whether it compiles.
#pragma once

#include <optional>
#include <string>

#include "course/compile/BuildFolder.h"
#include "course/project/SourceIndex.h"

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
    const SourceIndex& source() const { return source_; }

    // Where the program is, and the objects that it was linked from. There must be one.
    const BuildFolder& folder() const { return folder_.value(); }
    const Strings& objects() const { return objects_; }

    // Whether it was built as it came, and else how.
    bool tookOneTry() const { return tries_ == 1; }
    Leniency leniency() const { return leniency_; }

    // Runs the program, if there is one.
    Command command() const;

private:
    void buildAndExplain();
    RunResult compile();
    RunResult compileAndLink();
    RunResult mend(RunResult failed);
    std::string problemAfter(const RunResult& step) const;

    Compiler& compiler_;
    Project project_;
    Mending mending_;
    SourceIndex source_;
    Leniency leniency_;
    std::optional<BuildFolder> folder_;  // Each try has a new one.
    int tries_ = 0;
    Strings objects_;
    std::string logOfOlderCpp_;
    BuildResult result_ = BuildResult::Failed;
    std::string problem_;
};

}  // namespace course
