#include "course/compile/TrappedBuild.h"

#include "core/Errors.h"

namespace course {

constexpr const char* NO_TRAPS =
    "this compiler could not build the program with traps for mistakes";

TrappedBuild::TrappedBuild(Compiler& compiler, const Project& project) : compiler_(compiler) {
    if (!project.problem.empty()) {
        return;
    }
    try {
        const BuildFolder& folder = folder_.emplace(compiler, project, usualLeniencyFor(project));
        // With a cache, only the unit that has changed need be compiled.
        units_ = compiler.cacheFolder().empty()
                     ? std::vector{folder.allUnitsAsOne(CompileFor::Traps)}
                     : folder.separateUnits(CompileFor::Traps);
        firstTry_.emplace(
            folder.compileCommand(CompileFor::Traps, folder.precompiledHeader(CompileFor::Traps)),
            units_, compiler.cacheFolder());
    } catch (const gridgames::IoError&) {
        // objectsFor() tries again, and says what is wrong.
    }
}

Strings TrappedBuild::objectsFor(const Build& build, const Strings& moreOptions) {
    if (firstTry_ && build.tookOneTry() && moreOptions.empty() && firstTry_->finish().succeeded()) {
        return objectsOf(units_);
    }
    firstTry_.reset();
    const BuildFolder& folder = folder_.emplace(compiler_, build.project(), build.leniency());
    units_ = folder.separateUnits(CompileFor::Traps);
    if (!folder.compile(CompileFor::Traps, units_, moreOptions).succeeded()) {
        throw gridgames::IoError(NO_TRAPS);
    }
    return objectsOf(units_);
}

Command TrappedBuild::commandFor(const Build& build, Warnings& warnings) {
    // To the compiler, a function with no type gives an int. Its author meant it to give nothing.
    const Strings objects = warnings.hasAFunctionWithNoType()
                                ? objectsFor(build, {"-fno-sanitize=return"})
                                : objectsFor(build);
    if (!folder()
             .link(joined({withTheHarness(), {"traps.o"}, objects}), TRAPPED_PROGRAM)
             .succeeded()) {
        throw gridgames::IoError(NO_TRAPS);
    }
    return folder().gameCommand(TRAPPED_PROGRAM);
}

std::optional<Mistake> TrappedBuild::mistakeIn(const std::string& output,
                                               const SourceIndex& source) const {
    return trappedIn(output, source, [this](const std::string& tool, const Strings& arguments) {
        try {
            return folder().runTool(tool, joined({arguments, {TRAPPED_PROGRAM}}));
        } catch (const gridgames::IoError&) {
            return std::string();  // The mistake is still one, and some kinds know their line.
        }
    });
}

}  // namespace course
