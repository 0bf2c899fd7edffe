#include "course/compile/Compiler.h"

#include <functional>
#include <utility>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/base/Embedded.h"

namespace course {

using namespace gridgames;

// The compiler runs in other folders than ours, so a path to it must be a whole one.
Compiler::Compiler(const std::string& program, Words flags, const std::string& keptFolder)
    : program_(program.find_first_of("/\\") == std::string::npos ? program : wholePathOf(program)),
      flags_(std::move(flags)) {
    try {
        const std::string version = Run(command({"--version"}, folder_)).finish().output;
        if (!keptFolder.empty()) {
            keptFolder_ = keptFolder + std::to_string(std::hash<std::string>()(version)) + '/';
        }
    } catch (const IoError& error) {
        throw IoError(std::string(error.what()) +
                      ". Install a C++ compiler, or name yours with --compiler");
    }
    const std::string inputs = writeEmbedded("course/runtime/", folder_);
    writeFile(folder_.file("harness.cpp"), "#include \"course/runtime/Harness.cpp\"\n");
    writeFile(folder_.file("traps.cpp"), "#include \"course/runtime/Traps.cpp\"\n");
    runtime_.emplace(command({"-std=gnu++11", "-O0", "-w", "-I."}, folder_),
                     std::vector<Unit>{{"harness", inputs}, {"traps", inputs}}, keptFolder_);

    // Optimising would merge the student's functions. The next two let objdump tell them apart.
    options_.usual = {"-O0", "-gdwarf-4", "-ffunction-sections"};
    append(options_.usual, ifAccepted({"-fno-diagnostics-show-nesting"}));  // It hides the notes.
    options_.filling = ifAccepted({"-ftrivial-auto-var-init=pattern"});
    options_.trapping =
        joined({{"-w"},
                {"-D_GLIBCXX_ASSERTIONS"},
                ifAccepted({"-fsanitize=bounds,null,alignment,return,bool,integer-divide-by-zero"}),
                ifAccepted({"-fsanitize=kernel-address", "-fasan-shadow-offset=0x100000000000",
                            "--param=asan-stack=1", "--param=asan-globals=0",
                            "--param=asan-instrumentation-with-call-threshold=0"},
                           "defined(__x86_64__) && !defined(__APPLE__)")});
    options_.warning = {"-Wall", "-Wextra", "-Wshadow", "-Wno-unused-parameter", "-Wno-error"};
    append(options_.warning, ifAccepted({"-Wimplicit-fallthrough", "-Wmisleading-indentation"}));
}

Words Compiler::ifAccepted(const Words& options, const std::string& condition) const {
    writeFile(folder_.file("probe.cpp"), "#if !(" + condition + ")\n#error\n#endif\n");
    const Command probe = command(joined({options, {"-Werror", "-E", "probe.cpp"}}), folder_);
    return Run(probe).finish().succeeded() ? options : Words();
}

// It is given only short names of our own, because a compiler on Windows cannot open every name.
// Its messages are to be English, and its own temporary files are to go with our folder.
Command Compiler::command(const Words& arguments, const Workspace& folder) const {
    constexpr Limits LIMITS = {60, 1'000'000, 2'000'000'000};
    return {joined({{program_}, flags_, arguments}),
            folder.path(),
            {{"LC_ALL", "C"}, {"TMPDIR", "."}, {"TMP", "."}, {"TEMP", "."}},
            LIMITS};
}

std::string Compiler::tool(const std::string& name) const {
    const std::string answer = Run(command({"-print-prog-name=" + name}, folder_)).finish().output;
    return answer.substr(0, answer.find_first_of("\r\n"));
}

void Compiler::copyRuntimeTo(const Workspace& folder) {
    const Finished& finished = runtime_->finish();
    for (const char* const object : {"harness.o", "traps.o"}) {
        if (fileKind(folder_.file(object)) != FileKind::Ordinary) {
            throw IoError(program_ + " does not work as a C++ compiler" +
                          (flags_.empty() ? "" : " with those flags") +
                          ". It said: " + finished.output.substr(0, 300));
        }
        writeFile(folder.file(object), readFile(folder_.file(object)));
    }
}

}  // namespace course
