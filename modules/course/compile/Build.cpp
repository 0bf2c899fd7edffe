#include "course/compile/Build.h"

#include <algorithm>
#include <utility>

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/compile/Mending.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/CompilerLog.h"
#include "course/runtime/Harness.h"
#include "course/system/Embedded.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// The program runs there, where it can change neither itself nor what we have built it from.
constexpr const char* FOLDER_TO_PLAY_IN = "play";

// Windows needs that ending, and no other system minds it.
constexpr const char* PROGRAM = "homework.exe";
constexpr const char* TRAPPED_PROGRAM = "trapped.exe";

#ifdef _WIN32
constexpr bool IS_ON_WINDOWS = true;
#else
constexpr bool IS_ON_WINDOWS = false;
#endif

// What GCC says of a function with no type, which MinGW lets pass.
constexpr const char* LACKS_A_TYPE = "with no type";

bool namesAStandard(const Strings& options) {
    return std::any_of(options.begin(), options.end(), [](const std::string& option) {
        return startsWith(option, "-std=") || option == "-ansi";
    });
}

void requireBlameOnTheSource(const RunResult& step) {
    if (!step.succeeded() && !isSourceAtFault(step.output)) {
        throw IoError("the compiler gave up. It said: " + step.output.substr(0, 300));
    }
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

}  // namespace

Build::Build(Compiler& compiler, Project project, Purpose purpose)
    : compiler_(compiler),
      project_(std::move(project)),
      purpose_(purpose),
      listing_(project_.texts, joined({project_.units, project_.unlisted})),
      isAsMinGw_(project_.system == System::Windows),
      problem_(project_.problem) {
    try {
        if (problem_.empty()) {
            copyTheProject();
            startCompiling();
        }
    } catch (const IoError& error) {
        plain_.reset();
        result_ = BuildResult::ComputerAtFault;
        problem_ = error.what();
    }
}

// Each unit is compiled through a file that includes it, so that no two objects share a name.
void Build::copyTheProject() const {
    writeFiles(folder_.file(STUDENTS_FOLDER), project_.texts);
    writeEmbedded(WINDOWS_HEADERS, folder_);
    makeFolder(folder_.file(FOLDER_TO_PLAY_IN));
    // As one file, the units share the library's headers, and a mistake can be seen across them.
    std::string together;
    for (const std::string& unit : project_.units) {
        const std::string line = "#include \"" + (STUDENTS_FOLDER + unit) + "\"\n";
        writeFile(folder_.file(nameFor("plain", unit) + ".cpp"), line);
        writeFile(folder_.file(nameFor("trapped", unit) + ".cpp"), line);
        together += line;
    }
    writeFile(folder_.file("together.cpp"), together);
}

// It is numbered among all the files, so two targets of one project can share what is kept.
std::string Build::nameFor(const char* kind, const std::string& unit) const {
    return kind + std::to_string(std::distance(project_.texts.begin(), project_.texts.find(unit)));
}

Strings Build::namesFor(const char* kind, const char* ending) const {
    Strings names;
    for (const std::string& unit : project_.units) {
        names.push_back(nameFor(kind, unit) + ending);
    }
    return names;
}

std::vector<Unit> Build::unitsFor(const char* kind) const {
    std::vector<Unit> units;
    for (const std::string& unit : project_.units) {
        std::string inputs;
        for (const std::string& file : withIncludedFiles({unit}, project_.texts)) {
            inputs += file + '\n' + project_.texts.at(file);
        }
        units.push_back({nameFor(kind, unit), inputs});
    }
    return units;
}

Command Build::compile(const Strings& arguments) const {
    Strings options = joined({compiler_.options().usual, project_.options});
    if (!namesAStandard(joined({compiler_.flags(), project_.options}))) {
        options.emplace_back(isSecondTry_ ? "-std=gnu++14" : "-std=gnu++17");
    }
    for (const std::string& folder : project_.includeFolders) {
        options.push_back("-I" + (STUDENTS_FOLDER + folder) + '.');
    }
    for (const std::string& folder : project_.otherFolders) {
        append(options, {"-idirafter", STUDENTS_FOLDER + folder + '.'});
    }
    append(options, isAsMinGw_ ? compiler_.options().asMinGw : compiler_.options().asLinux);
    if (isAsMinGw_ && !IS_ON_WINDOWS) {
        append(options, {"-idirafter", WINDOWS_HEADERS, "-include", "mingw.h"});
        if (isSecondTry_) {
            options.emplace_back("-DCHECK_HOMEWORK_WITHOUT_POSIX");
        }
    }
    return compiler_.command(joined({options, arguments}), folder_);
}

void Build::startCompiling() {
    trapped_.reset();
    plain_.emplace(compile(compiler_.options().initializing), unitsFor("plain"),
                   compiler_.cacheFolder());
    // After F9 a student is waiting, and only the unit that has changed need be compiled.
    if (purpose_ == Purpose::ToJudge && !compiler_.cacheFolder().empty()) {
        startOnTraps(unitsFor("trapped"));
    }
}

// This build's variables are left unfilled, since GCC would give a bool a proper value.
void Build::startOnTraps(const std::vector<Unit>& units) {
    Strings options = compiler_.options().trapping;
    // To the compiler, a function with no type gives an int. Its author meant it to give nothing.
    if (lacksAType_) {
        options.emplace_back("-fno-sanitize=return");
    }
    trappedObjects_.clear();
    for (const Unit& unit : units) {
        trappedObjects_.push_back(unit.name + ".o");
    }
    trapped_.reset();
    trapped_.emplace(compile(options), units, compiler_.cacheFolder());
}

// GCC follows a variable through branches and loops only when it optimises.
Command Build::lookCloser(const Strings& files) const {
    const OptionGroups& options = compiler_.options();
    return compile(
        joined({options.warning, options.asLinux, {"-fpermissive", "-O2", "-g0", "-S"}, files}));
}

RunResult Build::link(const Strings& arguments, const char* program) const {
    Strings words = joined({arguments, {"-o"}, {program}});
    if (IS_ON_WINDOWS) {
        words.emplace_back("-static");  // Or the program would need the compiler's DLLs beside it.
    }
    return ProgramRun(compiler_.command(words, folder_)).finish();
}

// Gives the last step that was taken.
RunResult Build::compileAndLink() {
    RunResult compiled = plain_->finish();
    // C++17 took some things away, and its new names, such as `size` and `byte`, clash with some
    // of the students' own.
    if (!compiled.succeeded()) {
        isSecondTry_ = true;
        startCompiling();
        const RunResult& again = plain_->finish();
        logOfSecondTry_ = again.output;
        if (again.succeeded() || !isSourceAtFault(again.output)) {
            compiled = again;
        }
    }
    if (!compiled.succeeded()) {
        return compiled;
    }
    RunResult linked = link(joined({withTheHarness(), namesFor("plain", ".o")}), PROGRAM);
    if (linked.succeeded() || project_.unlisted.empty() || purpose_ != Purpose::ToJudge) {
        return linked;
    }
    // F9 does not save the project, so a class that was added last may be missing from it.
    project_.note += "The project does not list " + project_.unlisted[0] +
                     (project_.unlisted.size() > 1 ? " and others, which were" : ", which was") +
                     " taken all the same. Choose File > Save everything before you zip it. ";
    append(project_.units, std::exchange(project_.unlisted, {}));
    return buildAgain();
}

RunResult Build::buildAgain() {
    isSecondTry_ = false;
    logOfSecondTry_.clear();
    copyTheProject();
    startCompiling();
    return compileAndLink();
}

// Gives the last step that was taken.
RunResult Build::mend(RunResult failed) {
    constexpr std::size_t MOST_EDITS = 3;
    MendedCopy draft(project_.texts);
    std::string changes;
    while (!failed.succeeded()) {
        // For a name of Windows, the compiler would propose another that is only spelled alike.
        if (!isAsMinGw_ && (firstUseOfWindows(listing_) || has(failed.output, LACKS_A_TYPE))) {
            isAsMinGw_ = true;
            changes = "what only Windows has was allowed. ";
        } else if (draft.edits().size() == MOST_EDITS || !(draft.mend(failed.output, listing_) ||
                                                           draft.mend(logOfSecondTry_, listing_))) {
            return failed;
        }
        project_.texts = draft.texts();
        failed = buildAgain();
        requireBlameOnTheSource(failed);
    }
    result_ = BuildResult::Mended;
    for (const std::string& edit : draft.edits()) {
        changes += edit + ". ";
    }
    project_.note += "The other checks were made on a copy, in which: " + changes;
    return failed;
}

// On Windows the compiler does not mind a name that the course's Linux lacks, so we look ourselves.
std::string Build::problemAfter(const RunResult& step) const {
    const std::optional<Mistake> use = isAsMinGw_ ? std::nullopt : firstUseOfWindows(listing_);
    if (use && (IS_ON_WINDOWS || has(firstErrorIn(step.output), describe(use->places[0]) + ':'))) {
        return describe(*use);
    }
    return step.succeeded() ? "" : explainError(step.output, listing_);
}

void Build::finish() {
    compiler_.copyRuntimeTo(folder_);
    if (!plain_) {
        return;
    }
    try {
        RunResult last = compileAndLink();
        requireBlameOnTheSource(last);
        problem_ = problemAfter(last);
        if (last.succeeded()) {
            result_ = problem_.empty() ? BuildResult::Yes : BuildResult::Mended;
        }
        // The workshop's steps give no points, so they can wait for the student's own edit.
        if (!last.succeeded() && purpose_ == Purpose::ToJudge && !tester_) {
            last = mend(last);
        }
        if (last.succeeded() && purpose_ == Purpose::ToJudge) {
            lookingCloser_.emplace(lookCloser({"together.cpp"}));
            if (!trapped_) {
                startOnTraps({{"together", ""}});
            }
        }
        if (!last.succeeded() && mayBuildOn(project_.system, last.output, listing_)) {
            result_ = BuildResult::NeedsOtherSystem;
            problem_ = "it needs more of its own system than this computer has. " +
                       explainError(last.output, listing_);
        }
    } catch (const IoError& error) {
        result_ = BuildResult::ComputerAtFault;
        problem_ = error.what();
    }
}

bool Build::uses(const Strings& symbols) const {
    const Strings table =
        split(ask("objdump", joined({{"-t"}, namesFor("plain", ".o")})), " \t\r\n");
    return std::any_of(symbols.begin(), symbols.end(), [&table](const std::string& symbol) {
        return isAmong(symbol, table) || isAmong("__imp_" + symbol, table);
    });
}

const std::vector<Mistake>& Build::warnings() {
    try {
        if (lookingCloser_) {
            RunResult closer = lookingCloser_->finish();
            lookingCloser_.reset();
            if (!closer.succeeded()) {  // Two units may each have a static function of one name.
                closer = ProgramRun(lookCloser(namesFor("plain", ".cpp"))).finish();
            }
            warnings_ = explainWarnings(closer.output, listing_);
            lacksAType_ = has(closer.output, LACKS_A_TYPE);
        }
    } catch (const IoError&) {
        lookingCloser_.reset();  // They are only advice.
    }
    return warnings_;
}

Command Build::commandFor(const char* program) const {
    Command command =
        compiler_.programCommand(folder_.file(program), folder_.file(FOLDER_TO_PLAY_IN));
    if (project_.system == System::Windows) {
        command.environment.push_back({WINDOWS_VARIABLE, "1"});
    }
    return command;
}

Command Build::command() const {
    return commandFor(PROGRAM);
}

Command Build::trappedCommand() {
    warnings();
    if (lacksAType_ || !trapped_->finish().succeeded()) {
        startOnTraps(unitsFor("trapped"));
    }
    if (!trapped_->finish().succeeded() ||
        !link(joined({withTheHarness(), {"traps.o"}, trappedObjects_}), TRAPPED_PROGRAM)
             .succeeded()) {
        throw IoError("this compiler could not build the program with traps for mistakes");
    }
    return commandFor(TRAPPED_PROGRAM);
}

void Build::startOnTester(const std::string& folder) {
    std::string inputs = writeEmbedded("course/runtime/", folder_) + writeEmbedded(folder, folder_);
    for (const auto& [name, text] : project_.texts) {
        if (!isAmong(name, project_.units)) {
            inputs += name + '\n' + text;
        }
    }
    std::string tester;
    for (const auto& file : embeddedUnder("modules/" + folder)) {
        if (isCppFile(file.first)) {
            tester += "#include \"" + folder + file.first + "\"\n";
        }
    }
    writeFile(folder_.file("tester.cpp"), tester);
    writeFile(folder_.file("together.cpp"), readFile(folder_.file("together.cpp")) + "#include \"" +
                                                folder + "WarningProbes.h\"\n");
    tester_.emplace(compile(joined({compiler_.options().trapping, {"-I."}})),
                    std::vector<Unit>{{"tester", inputs}}, compiler_.cacheFolder());
}

void Build::linkTester(const Strings& options) {
    Strings objects = {"traps.o"};
    for (const std::string& unit : project_.units) {
        if (nameOf(unit) != "main.cpp") {
            objects.push_back(nameFor("trapped", unit) + ".o");
        }
    }
    RunResult step = trapped_->finish();
    if (step.succeeded()) {
        step = tester_->finish();
    }
    if (step.succeeded()) {
        step = link(joined({options, objects, {"tester.o"}}), TRAPPED_PROGRAM);
    }
    requireBlameOnTheSource(step);
    if (!step.succeeded()) {
        throw InputError(explainError(step.output, listing_));
    }
}

Command Build::testerCommand() {
    linkTester(withTheHarness());
    return compiler_.programCommand(folder_.file(TRAPPED_PROGRAM), folder_.file(FOLDER_TO_PLAY_IN));
}

std::string Build::testerToDebug() {
    linkTester(IS_ON_WINDOWS ? Strings{"-shared", "-Wl,--export-all-symbols"} : Strings());
    return readFile(folder_.file(TRAPPED_PROGRAM));
}

std::string Build::ask(const std::string& tool, const Strings& arguments) const {
    const RunResult finished = ProgramRun(compiler_.toolCommand(tool, arguments, folder_)).finish();
    return finished.succeeded() ? finished.output : "";
}

std::optional<Mistake> Build::mistakeIn(const std::string& output) const {
    return trappedIn(output, listing_, [this](const std::string& tool, const Strings& arguments) {
        try {
            return ask(tool, joined({arguments, {TRAPPED_PROGRAM}}));
        } catch (const IoError&) {
            return std::string();  // The mistake is still one, and some kinds know their line.
        }
    });
}

FunctionList Build::functionList() const {
    const std::string object = namesFor("plain", ".o")[0];
    return readFunctionList(ask("objdump", {"--dwarf=info", "-r", object}),
                            ask("objdump", {"-t", "-C", object}));
}

ClassList Build::classes() const {
    std::set<std::string> names;
    for (const auto& file : project_.texts) {
        names.insert(nameOf(file.first));
    }
    ClassList classes;
    for (const std::string& object : namesFor("plain", ".o")) {
        addClassesIn(ask("objdump", {"--dwarf=info,rawline", object}), names, classes);
    }
    if (classes.fileOfMain.empty()) {
        throw IoError("objdump did not describe the program");
    }
    return classes;
}

bool Build::compilesWith(const std::string& lines) const {
    writeFile(folder_.file("longer.cpp"),
              "#include \"" + namesFor("plain", ".cpp")[0] + "\"\n" + lines + '\n');
    const RunResult finished = ProgramRun(compile({"-c", "longer.cpp"})).finish();
    requireBlameOnTheSource(finished);
    return finished.succeeded();
}

}  // namespace course
