#include "course/compile/Compiler.h"

#include <algorithm>
#include <functional>
#include <list>
#include <utility>

#include "core/Errors.h"
#include "core/internal/system/System.h"

namespace course {

using namespace gridgames;

static bool namesAStandard(const Strings& options) {
    return std::any_of(options.begin(), options.end(), [](const std::string& option) {
        return startsWith(option, "-std=") || option == "-ansi";
    });
}

static std::string iostreamFor(CompileFor purpose) {
    return "iostream" + std::to_string(static_cast<int>(purpose)) + ".h";
}

FileTexts runtimeFiles() {
    return {
#include "course/compile/EmbeddedRuntime.inc"
    };
}

// The compiler runs in other folders than ours, so a path to it must be a whole one.
Compiler::Compiler(const std::string& program, Strings flags, const std::string& cacheFolder,
                   Sandboxing sandboxing)
    : program_(findCompiler(program)), flags_(std::move(flags)) {
    try {
        version_ = ProgramRun(command({"--version"}, folder_)).finish().output;
        if (!cacheFolder.empty()) {
            cacheFolder_ = cacheFolder + std::to_string(std::hash<std::string>()(version_)) + '/';
        }
    } catch (const IoError& error) {
        throw IoError(std::string(error.what()) +
                      ". Install a C++ compiler, or name yours with --compiler");
    }
    const std::string inputs = allTextOf(runtimeFiles());
    writeFiles(folder_.file(RUNTIME_FOLDER), runtimeFiles());
    writeFile(folder_.file("harness.cpp"), "#include \"course/runtime/Harness.cpp\"\n");
    writeFile(folder_.file("traps.cpp"), "#include \"course/runtime/Traps.cpp\"\n");
    runtime_.emplace(command({"-std=gnu++11", "-O0", "-w", "-I."}, folder_),
                     std::vector<Unit>{{"harness", inputs}, {"traps", inputs}}, cacheFolder_);

    // Optimising would merge the student's functions. The next two let objdump tell them apart.
    usual_ = {"-O0", "-gdwarf-4", "-ffunction-sections"};
    append(usual_, ifAccepted({"-fno-diagnostics-show-nesting"}));  // It hides the notes.
    append(usual_, ifAccepted({"-fdiagnostics-parseable-fixits"}));
    // Before GCC 13, a function that lacked its return went on all the same.
    append(usual_, ifAccepted({"-fno-unreachable-traps"}));
    asMinGw_ = ifAccepted({"-fms-extensions"}, "!defined(__clang__)");
    if (!asMinGw_.empty()) {
        asLinux_ = {"-fno-ms-extensions"};
    }
    // A variable with no initial value gets the same one on every run. The traps do without that,
    // since GCC would give a bool a proper value.
    optionsByPurpose_[CompileFor::Play] = ifAccepted({"-ftrivial-auto-var-init=pattern"});
    optionsByPurpose_[CompileFor::Traps] =
        joined({{"-w"},
                {"-D_GLIBCXX_ASSERTIONS"},
                ifAccepted({"-fsanitize=bounds,null,alignment,return,bool,integer-divide-by-zero"}),
                ifAccepted({"-fsanitize=kernel-address", "-fasan-shadow-offset=0x100000000000",
                            "--param=asan-stack=1", "--param=asan-globals=0",
                            "--param=asan-instrumentation-with-call-threshold=0"},
                           "defined(__x86_64__) && !defined(__APPLE__)")});
    // GCC follows a variable through branches and loops only when it optimises.
    optionsByPurpose_[CompileFor::Warnings] =
        joined({{"-Wall", "-Wextra", "-Wshadow", "-Wno-unused-parameter", "-Wno-error"},
                ifAccepted({"-Wimplicit-fallthrough", "-Wmisleading-indentation"}),
                asLinux_,
                {"-fpermissive", "-O2", "-g0"}});
    if (sandboxing == Sandboxing::IfAvailable) {
        confine();
    }
}

// It may be installed anywhere, so it is asked where its programs, libraries and headers are.
Strings Compiler::foldersOfTheToolchain() const {
    const std::string said =
        ProgramRun(command({"-print-search-dirs"}, folder_)).finish().output +
        ProgramRun(command({"-v", "-E", "probe.cpp"}, folder_)).finish().output;
    Strings folders = split(environmentVariable("LD_LIBRARY_PATH"), ":");
    for (const std::string& line : linesOf(said)) {
        if (startsWith(line, "programs: =") || startsWith(line, "libraries: =")) {
            append(folders, split(line.substr(line.find('=') + 1), ":"));
        } else if (startsWith(line, " /") && fileKind(trim(line)) == FileKind::Folder) {
            folders.push_back(trim(line));
        }
    }
    // Its assembler and linker lie beside it. A teacher's script may lie beside the marks instead.
    Strings places = {program_};
    for (const std::string& folder : split(environmentVariable("PATH"), ":")) {
        places.push_back(folder + '/' + program_);
    }
    for (const std::string& place : places) {
        if (fileKind(place) == FileKind::Ordinary) {
            folders.push_back(endsWith(folderOf(place), "/bin/") ? folderOf(place) : place);
        }
    }
    // Each costs a little whenever a program starts.
    const auto isNeedless = [](const std::string& path) {
        return path[0] != '/' || startsWith(normalPath(path), "usr/") ||
               fileKind(path) == FileKind::Missing;
    };
    folders.erase(std::remove_if(folders.begin(), folders.end(), isNeedless), folders.end());
    return folders;
}

void Compiler::confine() {
    whyNoSandbox_ = course::whyNoSandbox();
    if (!whyNoSandbox_.empty()) {
        return;
    }
    writeFile(folder_.file("probe.cpp"), "#include <cstddef>\nint main() {}\n");
    readable_ = foldersOfTheToolchain();
    const RunResult trial = ProgramRun(command({"-w", "-c", "probe.cpp"}, folder_)).finish();
    if (!trial.succeeded()) {
        requireThatItWorks();  // One that does not work at all has a message of its own.
        readable_.reset();
        whyNoSandbox_ =
            program_ + " did not work that way, and said: " + trim(trial.output.substr(0, 200));
    }
}

Strings Compiler::optionsFor(CompileFor purpose, Leniency leniency, const Strings& own) const {
    Strings options = joined({usual_, own});
    if (!namesAStandard(joined({flags_, own}))) {
        options.emplace_back(leniency.isOlderCpp ? "-std=gnu++14" : "-std=gnu++17");
    }
    return joined(
        {options, leniency.isAsMinGw ? asMinGw_ : asLinux_, optionsByPurpose_.at(purpose)});
}

void Compiler::precompileIostream() {
    std::list<ProgramRun> runs;
    for (const CompileFor purpose : {CompileFor::Play, CompileFor::Traps, CompileFor::Warnings}) {
        writeFile(folder_.file(iostreamFor(purpose)), "#include <iostream>\n");
        const Strings arguments =
            joined({optionsFor(purpose, {}, {}), {"-xc++-header"}, {iostreamFor(purpose)}});
        runs.emplace_back(command(arguments, folder_));
    }
    hasIostream_ = std::all_of(runs.begin(), runs.end(),
                               [](ProgramRun& run) { return run.finish().succeeded(); });
}

Strings Compiler::withIostream(CompileFor purpose) const {
    return hasIostream_ ? Strings{"-include", folder_.file(iostreamFor(purpose))} : Strings();
}

// A refusal comes at once, so only a yes is worth a place in the cache.
Strings Compiler::ifAccepted(const Strings& options, const std::string& condition) const {
    const std::string yes = cacheFolder_ + "accepts" + options[0];
    if (!cacheFolder_.empty() && fileKind(yes) == FileKind::Ordinary) {
        return options;
    }
    writeFile(folder_.file("probe.cpp"), "#if !(" + condition + ")\n#error\n#endif\n");
    const Command probe = command(joined({options, {"-Werror", "-E", "probe.cpp"}}), folder_);
    if (!ProgramRun(probe).finish().succeeded()) {
        return {};
    }
    if (!cacheFolder_.empty()) {
        writeToCache(yes, "");
    }
    return options;
}

// Its messages are to be English, and its own temporary files are to go with our folder.
Command Compiler::toolInSandbox(const Strings& words, const TempFolder& folder) const {
    Command tool = {words, folder.path()};
    tool.environment = {{"LC_ALL", "C"}, {"TMPDIR", "."}, {"TMP", "."}, {"TEMP", "."}};
#ifdef _WIN32
    // The programs that it starts look for their DLLs there.
    tool.environment.push_back(
        {"PATH", replaced(folderOf(program_), "/", "\\") + ';' + environmentVariable("PATH")});
#endif
    if (readable_) {
        tool.sandbox = {joined({*readable_, {folder_.path()}})};
        tool.sandbox->isForCompiler = true;
        for (const char* const name : {"PATH", "LD_LIBRARY_PATH"}) {
            tool.environment.push_back({name, environmentVariable(name)});
        }
        // On some systems g++ is ccache, which wants a home, and could not reach its cache.
        tool.environment.push_back({"HOME", folder.path()});
        tool.environment.push_back({"CCACHE_DISABLE", "1"});
    }
    return tool;
}

// It is given only short names of our own, because a compiler on Windows cannot open every name.
Command Compiler::command(const Strings& arguments, const TempFolder& folder) const {
    Command compiler = toolInSandbox(joined({{program_}, flags_, arguments}), folder);
    compiler.limits.outputBytes = 1'000'000;
    return compiler;
}

Command Compiler::toolCommand(const std::string& name, const Strings& arguments,
                              const TempFolder& folder) const {
    const std::string answer =
        ProgramRun(command({"-print-prog-name=" + name}, folder_)).finish().output;
    return toolInSandbox(joined({{answer.substr(0, answer.find_first_of("\r\n"))}, arguments}),
                         folder);
}

Command Compiler::programCommand(const std::string& file) const {
    Command program = {{file}, ""};
    for (const char* const name : {"USER", "LOGNAME", "USERNAME"}) {
        program.environment.push_back({name, "student"});
    }
    for (const char* const name : {"HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP", "TMP"}) {
        program.environment.push_back({name, "."});
    }
    program.limits.fileBytes = 10'000'000;
    program.limits.openFiles = 32;
    program.limits.processorSeconds = 5;
    program.limits.outputBytes = 1'000'000;
    program.limits.memoryBytes = 500'000'000;
    if (readable_) {
        program.sandbox = {joined({*readable_, {file}})};
        program.environment.push_back({"LD_LIBRARY_PATH", environmentVariable("LD_LIBRARY_PATH")});
    }
    return program;
}

void Compiler::requireThatItWorks() {
    const RunResult& finished = runtime_->finish();
    for (const char* const object : {"harness.o", "traps.o"}) {
        if (fileKind(folder_.file(object)) != FileKind::Ordinary) {
            throw IoError(program_ + " does not work as a C++ compiler" +
                          (flags_.empty() ? "" : " with those flags") +
                          ". It said: " + finished.output.substr(0, 300));
        }
    }
}

void Compiler::copyRuntimeTo(const TempFolder& folder) {
    requireThatItWorks();
    for (const char* const object : {"harness.o", "traps.o"}) {
        writeFile(folder.file(object), readFile(folder_.file(object)));
    }
}

}  // namespace course
