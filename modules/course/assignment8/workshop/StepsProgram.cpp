#include "course/assignment8/workshop/StepsProgram.h"

#include "core/Errors.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/ExplainLog.h"

namespace course::assignment8 {
namespace {

FileTexts stepFiles() {
    return {
#include "course/assignment8/workshop/EmbeddedSteps.inc"
    };
}

// It is compiled again only when one of the student's headers changes.
Unit writeSteps(const BuildFolder& folder) {
    writeFiles(folder.file(RUNTIME_FOLDER), runtimeFiles());
    writeFiles(folder.file("steps/"), stepFiles());
    std::string includes;
    for (const auto& file : stepFiles()) {
        if (isCppFile(file.first)) {
            includes += "#include \"steps/" + file.first + "\"\n";
        }
    }
    writeFile(folder.file("steps.cpp"), includes);
    FileTexts headers = folder.project().texts;
    for (const std::string& unit : folder.project().units) {
        headers.erase(unit);
    }
    return {"steps", allTextOf(runtimeFiles()) + allTextOf(stepFiles()) + allTextOf(headers)};
}

}  // namespace

std::string warningProbes() {
    return stepFiles().at("WarningProbes.h");
}

StepsProgram::StepsProgram(Compiler& compiler, const Project& project)
    : folder_(compiler, project, usualLeniencyFor(project)),
      compilation_(folder_.compileCommand(CompileFor::Traps, {"-I."}), {writeSteps(folder_)},
                   compiler.cacheFolder()) {}

void StepsProgram::link(CompiledProgram& program, Strings arguments) {
    RunResult step = unlessTheCompilerGaveUp(compilation_.finish());
    if (step.succeeded()) {
        arguments.emplace_back("traps.o");
        const Strings objects = program.traps.objectsFor(program.build);
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (nameOf(folder_.project().units[index]) != "main.cpp") {
                arguments.push_back(objects[index]);
            }
        }
        arguments.emplace_back("steps.o");
        writeFile(program.traps.folder().file("steps.o"), readFile(folder_.file("steps.o")));
        step = program.traps.folder().link(arguments, TRAPPED_PROGRAM);
    }
    if (!step.succeeded()) {
        throw gridgames::InputError(explainError(step.output, program.build.source()));
    }
}

Command StepsProgram::commandFor(CompiledProgram& program) {
    link(program, withTheHarness());
    return program.traps.folder().programCommand(TRAPPED_PROGRAM);
}

std::string StepsProgram::bytesToDebug(CompiledProgram& program) {
    link(program, IS_ON_WINDOWS ? Strings{"-shared", "-Wl,--export-all-symbols"} : Strings());
    return readFile(program.traps.folder().file(TRAPPED_PROGRAM));
}

}  // namespace course::assignment8
