#include "course/compile/BuildFolder.h"

#include <algorithm>
#include <utility>

#include "core/Errors.h"
#include "course/compile/NameClashes.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/ExplainLog.h"
#include "course/project/Pattern.h"
#include "course/runtime/Harness.h"
#include "course/system/Strings.h"

namespace course {
namespace {

constexpr const char* WINDOWS_HEADERS = "windows/";

std::string lineThatIncludes(const std::string& source) {
    return "#include \"" + (STUDENTS_FOLDER + source) + "\"\n";
}

std::string stemFor(CompileFor purpose) {
    constexpr const char* STEMS[] = {"plain", "trapped", "warnings"};
    return STEMS[static_cast<int>(purpose)];
}

// Only other headers of the standard library may come before it, since their order does not matter.
bool beginsWithIostream(const FileTexts& texts) {
    const SourceIndex source(texts);
    for (const SourceLine& line : source.lines()) {
        Strings names;
        if (!line.code.empty() && !matches("^# include < % >", line.code, names)) {
            return false;
        }
        if (isAmong("iostream", names)) {
            return true;
        }
    }
    return false;
}

}  // namespace

BuildFolder::BuildFolder(Compiler& compiler, Project project, Leniency leniency)
    : compiler_(compiler), project_(std::move(project)), leniency_(leniency) {
    writeFiles(file(STUDENTS_FOLDER), project_.texts);
    if (leniency.isAsMinGw) {
        writeFiles(file(WINDOWS_HEADERS), windowsHeaders());
    }
}

// Each is numbered among all the files, so two targets of one project can share the cache.
std::vector<Unit> BuildFolder::separateUnits(CompileFor purpose) const {
    const FileTexts& texts = project_.texts;
    std::vector<Unit> units;
    for (const std::string& source : project_.units) {
        Unit& unit = units.emplace_back();
        unit.name =
            stemFor(purpose) + std::to_string(std::distance(texts.begin(), texts.find(source)));
        unit.inputs = source + allTextOf(textsWithIncludes({source}, texts));
        writeFile(file(unit.name + ".cpp"), lineThatIncludes(source));
    }
    return units;
}

Unit BuildFolder::allUnitsAsOne(CompileFor purpose, const std::string& moreCode) const {
    std::string text;
    for (const std::string& source : project_.units) {
        text += lineThatIncludes(source);
    }
    writeFile(file(stemFor(purpose) + ".cpp"), text + moreCode);
    return {stemFor(purpose), text + moreCode + allTextOf(project_.texts)};
}

Command BuildFolder::compileCommand(CompileFor purpose, const Strings& arguments) const {
    Strings options = compiler_.optionsFor(purpose, leniency_, project_.options);
    for (const std::string& folder : project_.includeFolders) {
        options.push_back("-I" + (STUDENTS_FOLDER + folder) + '.');
    }
    for (const std::string& folder : project_.otherFolders) {
        append(options, {"-idirafter", STUDENTS_FOLDER + folder + '.'});
    }
    if (leniency_.isAsMinGw && !IS_ON_WINDOWS) {
        append(options, {"-idirafter", WINDOWS_HEADERS, "-include", "mingw.h"});
        if (leniency_.isOlderCpp) {
            options.emplace_back("-DCHECK_HOMEWORK_WITHOUT_POSIX");
        }
    }
    return compiler_.command(joined({options, arguments}), folder_);
}

Strings BuildFolder::precompiledHeader(CompileFor purpose) const {
    const Strings options = compiler_.withIostream(purpose);
    const bool isAsUsual =
        !leniency_.isAsMinGw && !leniency_.isOlderCpp && project_.options.empty();
    const bool applies = !options.empty() && isAsUsual && project_.texts.size() == 1;
    return applies && beginsWithIostream(project_.texts) ? options : Strings();
}

RunResult BuildFolder::compile(CompileFor purpose, const std::vector<Unit>& units,
                               const Strings& options) const {
    CachedCompilation compilation(compileCommand(purpose, options), units, compiler_.cacheFolder());
    return unlessTheCompilerGaveUp(compilation.finish());
}

RunResult BuildFolder::link(const Strings& arguments, const char* program) const {
    compiler_.copyRuntimeTo(folder_);
    Strings objects;
    std::copy_if(arguments.begin(), arguments.end(), std::back_inserter(objects),
                 [](const std::string& word) {
                     return endsWith(word, ".o") && !isAmong(word, {"harness.o", "traps.o"});
                 });
    renameClashingVariables(objects, *this);
    Strings words = joined({arguments, {"-o"}, {program}});
    if (IS_ON_WINDOWS) {
        words.emplace_back("-static");  // Or the program would need the compiler's DLLs beside it.
    } else {
        words.emplace_back("-pthread");  // Before glibc 2.34, std::thread needs it.
    }
    return unlessTheCompilerGaveUp(ProgramRun(compiler_.command(words, folder_)).finish());
}

Command BuildFolder::programCommand(const char* program) const {
    return compiler_.programCommand(file(program));
}

Command BuildFolder::gameCommand(const char* program) const {
    Command command = programCommand(program);
    if (project_.system == System::Windows) {
        command.environment.push_back({WINDOWS_VARIABLE, "1"});
    }
    return command;
}

std::string BuildFolder::runTool(const std::string& tool, const Strings& arguments) const {
    const RunResult result = ProgramRun(compiler_.toolCommand(tool, arguments, folder_)).finish();
    return result.succeeded() ? result.output : "";
}

RunResult unlessTheCompilerGaveUp(RunResult step) {
    if (!step.succeeded() && !isSourceAtFault(step.output)) {
        throw gridgames::IoError("the compiler gave up. It said: " + step.output.substr(0, 300));
    }
    return step;
}

Leniency usualLeniencyFor(const Project& project) {
    Leniency leniency;
    leniency.isAsMinGw = project.system == System::Windows;
    return leniency;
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
