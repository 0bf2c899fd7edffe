#include "course/compile/Build.h"

#include <utility>

#include "core/Errors.h"
#include "course/compile/Mending.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/ExplainLog.h"
#include "course/system/Strings.h"

namespace course {

// Windows needs that ending, and no other system minds it.
constexpr const char* PROGRAM = "homework.exe";

Build::Build(Compiler& compiler, Project project, Mending mending)
    : compiler_(compiler),
      project_(std::move(project)),
      mending_(mending),
      source_(project_.texts, project_.allUnits()),
      leniency_(usualLeniencyFor(project_)),
      problem_(project_.problem) {
    try {
        if (problem_.empty()) {
            buildAndExplain();
        }
    } catch (const gridgames::IoError& error) {
        result_ = BuildResult::ComputerAtFault;
        problem_ = error.what();
    }
    compiler.requireThatItWorks();
}

void Build::buildAndExplain() {
    RunResult last = compileAndLink();
    problem_ = problemAfter(last);
    if (!last.succeeded() && mending_ == Mending::Allowed) {
        last = mend(last);
    }
    if (last.succeeded()) {
        result_ = problem_.empty() ? BuildResult::Built : BuildResult::Mended;
    } else if (mayBuildOn(project_.system, last.output, source_)) {
        result_ = BuildResult::NeedsOtherSystem;
        problem_ = "it needs more of its own system than this computer has. " +
                   explainError(last.output, source_);
    }
}

// C++17 took some things away, and its new names, such as `size` and `byte`, clash with some of
// the students' own. So C++14 is tried too. If both fail, the first error is the one to show.
RunResult Build::compile() {
    const auto compileAs = [this](bool isOlderCpp) {
        leniency_.isOlderCpp = isOlderCpp;
        ++tries_;
        const std::vector<Unit> units =
            folder_.emplace(compiler_, project_, leniency_).separateUnits(CompileFor::Play);
        objects_ = objectsOf(units);
        if (const Strings precompiledHeader = folder_->precompiledHeader(CompileFor::Play);
            !precompiledHeader.empty()) {
            CachedCompilation quick(folder_->compileCommand(CompileFor::Play, precompiledHeader),
                                    units, "");
            if (quick.finish().succeeded()) {
                return quick.finish();
            }
        }
        return folder_->compile(CompileFor::Play, units);
    };
    logOfOlderCpp_.clear();
    RunResult first = compileAs(false);
    if (first.succeeded()) {
        return first;
    }
    const RunResult second = compileAs(true);
    logOfOlderCpp_ = second.output;
    return second.succeeded() ? second : first;
}

// Gives the last step that was taken.
RunResult Build::compileAndLink() {
    if (RunResult compiled = compile(); !compiled.succeeded()) {
        return compiled;
    }
    RunResult linked = folder().link(joined({withTheHarness(), objects_}), PROGRAM);
    if (linked.succeeded() || project_.unlisted.empty() || mending_ == Mending::Refused) {
        return linked;
    }
    // F9 does not save the project, so a class that was added last may be missing from it.
    project_.note += "The project does not list " + project_.unlisted[0] +
                     (project_.unlisted.size() > 1 ? " and others, which were" : ", which was") +
                     " taken all the same. Choose File > Save everything before you zip it. ";
    append(project_.units, std::exchange(project_.unlisted, {}));
    return compileAndLink();
}

// Gives the last step that was taken.
RunResult Build::mend(RunResult failed) {
    constexpr std::size_t MOST_EDITS = 3;
    MendedCopy copy(project_.texts);
    std::string changes;
    while (!failed.succeeded()) {
        // For a name of Windows, the compiler would propose another that is only spelled alike.
        const bool needsWindows = firstUseOfWindows(source_) || has(failed.output, LACKS_A_TYPE);
        if (needsWindows && !leniency_.isAsMinGw) {
            leniency_.isAsMinGw = true;
            changes = "what only Windows has was allowed. ";
        } else if (copy.edits().size() == MOST_EDITS ||
                   !(copy.mend(failed.output, source_) || copy.mend(logOfOlderCpp_, source_))) {
            return failed;
        }
        project_.texts = copy.texts();
        failed = compileAndLink();
    }
    for (const std::string& edit : copy.edits()) {
        changes += edit + ". ";
    }
    project_.note += "The other checks were made on a copy, in which: " + changes;
    return failed;
}

// On Windows the compiler does not mind a name that the course's Linux lacks, so we look ourselves.
std::string Build::problemAfter(const RunResult& step) const {
    const std::optional<Mistake> use =
        leniency_.isAsMinGw ? std::nullopt : firstUseOfWindows(source_);
    if (use && (IS_ON_WINDOWS || has(firstErrorIn(step.output), describe(use->places[0]) + ':'))) {
        return describe(*use);
    }
    return step.succeeded() ? "" : explainError(step.output, source_);
}

Command Build::command() const {
    return hasAProgram() ? folder().gameCommand(PROGRAM) : Command();
}

}  // namespace course
