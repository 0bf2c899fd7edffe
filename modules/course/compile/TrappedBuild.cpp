#include "course/compile/TrappedBuild.h"

#include "core/Errors.h"

namespace course {

constexpr const char* NO_TRAPS =
    "this compiler could not build the program with traps for mistakes";

TrappedBuild::TrappedBuild(const Build& build, Warnings& warnings)
    : build_(build), warnings_(warnings) {
    if (!build.hasAProgram()) {
        return;
    }
    const BuildFolder& folder = build.folder();
    const std::string& cache = folder.cacheFolder();
    // With a cache, only the unit that has changed need be compiled.
    units_ = cache.empty() ? std::vector{folder.allUnitsAsOne(Pass::Trapped)}
                           : folder.separateUnits(Pass::Trapped);
    compilation_.emplace(folder.compileCommand(Pass::Trapped, folder.shortcut(Pass::Trapped)),
                         units_, cache);
}

const std::vector<Unit>& TrappedBuild::compiledUnits() {
    const BuildFolder& folder = build_.folder();
    if (!compilation_.value().finish().succeeded() || warnings_.hasAFunctionWithNoType()) {
        Strings options;
        // To the compiler, a function with no type gives an int. Its author meant it to give
        // nothing.
        if (warnings_.hasAFunctionWithNoType()) {
            options.emplace_back("-fno-sanitize=return");
        }
        units_ = folder.separateUnits(Pass::Trapped);
        if (!folder.compile(Pass::Trapped, units_, options).succeeded()) {
            throw gridgames::IoError(NO_TRAPS);
        }
    }
    return units_;
}

Command TrappedBuild::command() {
    const Strings arguments = joined({withTheHarness(), {"traps.o"}, objectsOf(compiledUnits())});
    if (!build_.folder().link(arguments, PROGRAM).succeeded()) {
        throw gridgames::IoError(NO_TRAPS);
    }
    return build_.command(PROGRAM);
}

std::optional<Mistake> TrappedBuild::mistakeIn(const std::string& output) const {
    const auto runTool = [this](const std::string& tool, const Strings& arguments) {
        try {
            return build_.folder().runTool(tool, joined({arguments, {PROGRAM}}));
        } catch (const gridgames::IoError&) {
            return std::string();  // The mistake is still one, and some kinds know their line.
        }
    };
    return trappedIn(output, build_.listing(), runTool);
}

}  // namespace course
