#include "course/compile/inspect/Inspection.h"

#include <algorithm>

#include "core/Errors.h"
#include "core/internal/Text.h"

namespace course {

FunctionList functionsOfFirstUnit(const Build& build) {
    const std::string& object = build.objects()[0];
    return readFunctionList(build.folder().runTool("objdump", {"--dwarf=info", "-r", object}),
                            build.folder().runTool("objdump", {"-t", "-C", object}));
}

ClassList classesOf(const Build& build) {
    std::set<std::string> names;
    for (const auto& file : build.project().texts) {
        names.insert(nameOf(file.first));
    }
    ClassList classes;
    for (const std::string& object : build.objects()) {
        const std::string dump =
            build.folder().runTool("objdump", {"--dwarf=info,rawline", object});
        addClassesIn(dump, names, classes);
    }
    if (classes.fileOfMain.empty()) {
        throw gridgames::IoError("objdump did not describe the program");
    }
    return classes;
}

bool usesAnyOf(const Strings& symbols, const Build& build) {
    const std::string dump = build.folder().runTool("objdump", joined({{"-t"}, build.objects()}));
    const Strings table = gridgames::split(dump, " \t\r\n");
    return std::any_of(symbols.begin(), symbols.end(), [&table](const std::string& symbol) {
        return isAmong(symbol, table) || isAmong("__imp_" + symbol, table);
    });
}

bool compilesWith(const std::string& lines, const Build& build) {
    const BuildFolder& folder = build.folder();
    return folder.compile(CompileFor::Play, {folder.allUnitsAsOne(CompileFor::Play, lines + '\n')})
        .succeeded();
}

}  // namespace course
