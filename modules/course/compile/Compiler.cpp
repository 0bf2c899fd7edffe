#include "course/compile/Compiler.h"

#include <algorithm>
#include <utility>

#include "core/internal/Text.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Embedded.h"
#include "course/base/Phrases.h"

namespace course {
namespace {

using namespace gridgames;

constexpr Limits COMPILER_LIMITS = {60, 1'000'000, 2'000'000'000};

bool hasFlag(const Words& flags, const std::string& start) {
    return std::any_of(flags.begin(), flags.end(),
                       [&start](const std::string& flag) { return startsWith(flag, start); });
}

}  // namespace

// The compiler runs in other folders than ours, so a path to it must be a whole one.
Compiler::Compiler(const std::string& program, Words flags)
    : program_(program.find_first_of("/\\") == std::string::npos ? program : wholePathOf(program)),
      flags_(std::move(flags)) {
    writeFiles(folder_.file("course/runtime/"), embeddedUnder("modules/course/runtime/"));
    startOn("harness", "#include \"course/runtime/Harness.cpp\"\n");
    startOn("traps", "#include \"course/runtime/Traps.cpp\"\n");
    trapping_ = {"-D_GLIBCXX_ASSERTIONS"};
    append(trapping_,
           ifAccepted({"-fsanitize=bounds,null,alignment,return,bool,integer-divide-by-zero"}));
    append(trapping_,
           ifAccepted({"-fsanitize=kernel-address", "-fasan-shadow-offset=0x100000000000",
                       "--param=asan-stack=1", "--param=asan-globals=0",
                       "--param=asan-instrumentation-with-call-threshold=0"},
                      "defined(__x86_64__) && !defined(__APPLE__)"));
    warnings_ = {"-Wall", "-Wextra", "-Wshadow", "-Wno-unused-parameter", "-Wno-error"};
    append(warnings_, ifAccepted({"-Wimplicit-fallthrough", "-Wmisleading-indentation"}));
    // Optimising would merge the student's functions. The next two let objdump tell them apart.
    Words arguments = {"-O0", "-gdwarf-4", "-ffunction-sections"};
#ifndef _WIN32
    append(arguments, {"-idirafter", folder_.file("course/runtime/windows")});
#endif
    append(arguments, ifAccepted({FILL_VARIABLES}));
    attempts_ = {arguments};
    // C++17 took some things away, and its new names, such as `size` and `byte`, clash with some
    // of the students' own.
    if (!hasFlag(flags_, "-std=") && !hasFlag(flags_, "-ansi")) {
        attempts_.push_back(arguments);
        attempts_[0].emplace_back("-std=gnu++17");
        attempts_[1].emplace_back("-std=gnu++14");
    }
}

void Compiler::startOn(const std::string& name, const std::string& source) {
    replaceFile(folder_.file(name + ".cpp"), source);
    try {
        support_[name].compiling.emplace(
            command({"-std=gnu++11", "-O0", "-w", "-I.", "-c", name + ".cpp"}, folder_));
    } catch (const IoError& error) {
        throw IoError(std::string(error.what()) +
                      ". Install a C++ compiler, or name yours with --compiler");
    }
}

Words Compiler::ifAccepted(const Words& options, const std::string& condition) const {
    replaceFile(folder_.file("probe.cpp"), "#if !(" + condition + ")\n#error\n#endif\n");
    const Command probe = command(joined({options, {"-Werror", "-E", "probe.cpp"}}), folder_);
    return Run(probe).finish().succeeded() ? options : Words();
}

// It is given only short names of our own, because a compiler on Windows cannot open every name.
// Its messages are to be English, and its own temporary files are to go with our folder.
Command Compiler::command(const Words& arguments, const Workspace& folder) const {
    Words words = {program_};
    words.insert(words.end(), flags_.begin(), flags_.end());
    words.insert(words.end(), arguments.begin(), arguments.end());
    return {words,
            folder.path(),
            {{"LC_ALL", "C"}, {"TMPDIR", "."}, {"TMP", "."}, {"TEMP", "."}},
            COMPILER_LIMITS};
}

std::string Compiler::tool(const std::string& name) const {
    const std::string answer = Run(command({"-print-prog-name=" + name}, folder_)).finish().output;
    return answer.substr(0, answer.find_first_of("\r\n"));
}

const std::string& Compiler::object(const std::string& name) {
    Support& support = support_.at(name);
    if (support.compiling) {
        const Finished finished = support.compiling->finish();
        support.compiling.reset();
        support.log = finished.output.substr(0, 300);
        if (finished.succeeded() && fileKind(folder_.file(name + ".o")) == FileKind::Ordinary) {
            support.bytes = readBytes(folder_.file(name + ".o"));
        }
    }
    if (support.bytes.empty()) {
        throw IoError(program_ + " does not work as a C++ compiler" +
                      (flags_.empty() ? "" : " with those flags") + ". It said: " + support.log);
    }
    return support.bytes;
}

}  // namespace course
