#include "course/compile/BuildFolder.h"

#include <algorithm>
#include <utility>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/CompilerLog.h"
#include "course/system/Strings.h"

namespace course {
namespace {

// The program runs there, where it can change neither itself nor what we have built it from.
constexpr const char* FOLDER_TO_PLAY_IN = "play";

constexpr const char* WINDOWS_HEADERS = "windows/";

bool namesAStandard(const Strings& options) {
    return std::any_of(options.begin(), options.end(), [](const std::string& option) {
        return startsWith(option, "-std=") || option == "-ansi";
    });
}

// A student must never lose points for a full disk, or for a compiler that was killed.
RunResult unlessTheCompilerGaveUp(RunResult step) {
    if (!step.succeeded() && !isSourceAtFault(step.output)) {
        throw gridgames::IoError("the compiler gave up. It said: " + step.output.substr(0, 300));
    }
    return step;
}

std::string lineThatIncludes(const std::string& source) {
    return "#include \"" + (STUDENTS_FOLDER + source) + "\"\n";
}

}  // namespace

BuildFolder::BuildFolder(Compiler& compiler, Project project, Leniency leniency)
    : compiler_(compiler), project_(std::move(project)), leniency_(leniency) {
    writeFiles(file(STUDENTS_FOLDER), project_.texts);
    if (leniency.isAsMinGw) {
        writeFiles(file(WINDOWS_HEADERS), windowsHeaders());
    }
    gridgames::makeFolder(file(FOLDER_TO_PLAY_IN));
}

// It is numbered among all the files, so two targets of one project can share the cache.
Unit BuildFolder::unitFor(const std::string& source, const std::string& kind) const {
    const FileTexts& texts = project_.texts;
    Unit unit;
    unit.name = kind + std::to_string(std::distance(texts.begin(), texts.find(source)));
    unit.inputs = source + allTextOf(textsWithIncludes({source}, texts));
    writeFile(file(unit.name + ".cpp"), lineThatIncludes(source));
    return unit;
}

std::vector<Unit> BuildFolder::separateUnits(const std::string& kind) const {
    std::vector<Unit> units;
    for (const std::string& source : project_.units) {
        units.push_back(unitFor(source, kind));
    }
    return units;
}

Unit BuildFolder::allUnitsAsOne(const std::string& kind, const std::string& moreCode) const {
    std::string text;
    for (const std::string& source : project_.units) {
        text += lineThatIncludes(source);
    }
    writeFile(file(kind + ".cpp"), text + moreCode);
    return {kind, text + moreCode + allTextOf(project_.texts)};
}

Command BuildFolder::compileCommand(const Strings& arguments) const {
    const OptionGroups& groups = compiler_.options();
    Strings options = joined({groups.usual, project_.options});
    if (!namesAStandard(joined({compiler_.flags(), project_.options}))) {
        options.emplace_back(leniency_.isOlderCpp ? "-std=gnu++14" : "-std=gnu++17");
    }
    for (const std::string& folder : project_.includeFolders) {
        options.push_back("-I" + (STUDENTS_FOLDER + folder) + '.');
    }
    for (const std::string& folder : project_.otherFolders) {
        append(options, {"-idirafter", STUDENTS_FOLDER + folder + '.'});
    }
    append(options, leniency_.isAsMinGw ? groups.asMinGw : groups.asLinux);
    if (leniency_.isAsMinGw && !IS_ON_WINDOWS) {
        append(options, {"-idirafter", WINDOWS_HEADERS, "-include", "mingw.h"});
        if (leniency_.isOlderCpp) {
            options.emplace_back("-DCHECK_HOMEWORK_WITHOUT_POSIX");
        }
    }
    return compiler_.command(joined({options, arguments}), folder_);
}

RunResult BuildFolder::compile(const Strings& options, const std::vector<Unit>& units) const {
    CachedCompilation compilation(compileCommand(options), units, compiler_.cacheFolder());
    return unlessTheCompilerGaveUp(compilation.finish());
}

RunResult BuildFolder::link(const Strings& arguments, const char* program) const {
    compiler_.copyRuntimeTo(folder_);
    Strings words = joined({arguments, {"-o"}, {program}});
    if (IS_ON_WINDOWS) {
        words.emplace_back("-static");  // Or the program would need the compiler's DLLs beside it.
    }
    return unlessTheCompilerGaveUp(ProgramRun(compiler_.command(words, folder_)).finish());
}

Command BuildFolder::programCommand(const char* program) const {
    return compiler_.programCommand(file(program), file(FOLDER_TO_PLAY_IN));
}

std::string BuildFolder::runTool(const std::string& tool, const Strings& arguments) const {
    const RunResult result = ProgramRun(compiler_.toolCommand(tool, arguments, folder_)).finish();
    return result.succeeded() ? result.output : "";
}

Strings objectsOf(const std::vector<Unit>& units) {
    Strings objects;
    for (const Unit& unit : units) {
        objects.push_back(unit.name + ".o");
    }
    return objects;
}

// The harness comes first, so that it is ready before any of the student's global variables. The
// calls of each function that it stands in for are sent to it.
Strings withTheHarness() {
    Strings options = {"harness.o"};
#ifndef __APPLE__
    options.emplace_back("-Wl,--wrap=main,--wrap=__stdio_common_vfscanf");
#define STAND_IN(symbol, ...) options.emplace_back("-Wl,--wrap=" #symbol ",--wrap=__imp_" #symbol);
#include "course/runtime/StandIns.inc"
#undef STAND_IN
#endif
    return options;
}

}  // namespace course
