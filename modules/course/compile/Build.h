// One student's program, compiled in a folder of its own.
#pragma once

#include <optional>
#include <string>

#include "course/compile/Classes.h"
#include "course/compile/Compiler.h"
#include "course/compile/Outline.h"
#include "course/compile/explain/Diagnostics.h"

namespace course {

enum class Built {
    Yes,
    No,         // The student's files are at fault.
    CannotTell  // The computer is.
};

class Build {
public:
    // Starts compiling a copy of the project and returns, so that other work can go on meanwhile.
    Build(Compiler& compiler, Project project);

    // Waits for that, and links. Throws IoError only if the compiler could build nothing at all.
    void finish();

    Built result() const { return result_; }

    // Why there is no program, in a student's words.
    const std::string& obstacle() const { return obstacle_; }

    // Whether any of the project's files holds one of these pieces.
    bool mentions(const Words& pieces) const;

    const Listing& listing() const { return listing_; }

    // What the compiler suspects in a program that it has built. None of it decides a check.
    const std::vector<Mistake>& warnings();

    // Runs the program.
    Command command() const;

    // Runs a second build of it, which stops at a mistake. Throws IoError if there can be none.
    Command trappedCommand();

    // The mistake that such a run printed, if any.
    std::optional<Mistake> mistakeIn(const std::string& output) const;

    // Each throws IoError if the compiler has no objdump, or one that cannot tell.
    Outline outline() const;  // Of the first unit.
    Classes classes() const;

    // Whether the first unit would still compile with these lines after it.
    bool compilesWith(const std::string& lines) const;

private:
    void copyTheProject() const;
    Words unitNames(const std::string& kind, const char* ending) const;
    Command compile(std::size_t attempt, const Words& files) const;
    Command compileTrapped() const;
    Command lookCloser(const Words& files) const;
    Finished link(Words objects, const char* program);
    Finished compileAndLink();
    std::string ask(const std::string& tool, Words arguments) const;

    Compiler& compiler_;
    Project project_;
    Listing listing_;
    Workspace folder_;
    std::optional<Run> compiling_;
    std::optional<Run> compilingTrapped_;
    std::optional<Run> lookingCloser_;
    std::size_t attempt_ = 0;
    Built result_ = Built::No;
    std::vector<Mistake> warnings_;
    std::string obstacle_;
};

}  // namespace course
