#include "course/compile/Build.h"

#include <algorithm>
#include <utility>

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Phrases.h"

namespace course {
namespace {

using namespace gridgames;

constexpr Limits PROGRAM_LIMITS = {5, 1'000'000, 500'000'000};
constexpr Limits TOOL_LIMITS = {60, 100'000'000, 2'000'000'000};

// Windows needs that ending, and no other system minds it.
constexpr const char* PROGRAM = "homework.exe";
constexpr const char* TRAPPED_PROGRAM = "trapped.exe";

// A program may be right for its own system, although this one lacks its header.
#ifdef _WIN32
const Words FOREIGN_HEADERS = {"termios.h", "curses.h", "sys/ioctl.h", "sys/select.h"};
#else
const Words FOREIGN_HEADERS = {"windows.h", "curses.h", "<io.h", "<direct.h", "<dos.h"};
#endif

Command unfilled(Command command) {
    Words& words = command.words;
    words.erase(std::remove(words.begin(), words.end(), FILL_VARIABLES), words.end());
    return command;
}

// Sends the calls of each function that the harness stands in for to the harness.
Words harnessLinkOptions() {
    Words options;
#ifndef __APPLE__
    options.emplace_back("-Wl,--wrap=main");
#define STAND_IN(symbol, ...) options.emplace_back("-Wl,--wrap=" #symbol ",--wrap=__imp_" #symbol);
#include "course/runtime/StandIns.inc"
#undef STAND_IN
#endif
#ifdef _WIN32
    options.emplace_back("-static");  // Or the program would need the compiler's DLLs beside it.
#endif
    return options;
}

}  // namespace

Build::Build(Compiler& compiler, Project project)
    : compiler_(compiler),
      project_(std::move(project)),
      listing_(project_.texts, project_.units),
      obstacle_(project_.obstacle) {
    try {
        if (obstacle_.empty()) {
            copyTheProject();
            compiling_.emplace(compile(0, unitNames("plain", ".cpp")));
            compilingTrapped_.emplace(compileTrapped());
        }
    } catch (const IoError& error) {
        compiling_.reset();
        result_ = Built::CannotTell;
        obstacle_ = error.what();
    }
}

// Each unit is compiled through a file that includes it, so that no two objects share a name.
void Build::copyTheProject() const {
    for (const auto& file : project_.texts) {
        makeFolders(folder_.file(STUDENTS_FOLDER + folderOf(file.first)));
        replaceFile(folder_.file(STUDENTS_FOLDER + file.first), file.second);
    }
    // As one file, the units share the library's headers, and a mistake can be seen across them.
    std::string together;
    for (const std::string& unit : unitNames("plain", ".cpp")) {
        together += "#include \"" + unit + "\"\n";
    }
    replaceFile(folder_.file("together.cpp"), together);
    for (const char* const kind : {"plain", "trapped"}) {
        const Words names = unitNames(kind, ".cpp");
        for (std::size_t index = 0; index < names.size(); ++index) {
            replaceFile(folder_.file(names[index]),
                        "#include \"" + (STUDENTS_FOLDER + project_.units[index]) + "\"\n");
        }
    }
}

Words Build::unitNames(const std::string& kind, const char* ending) const {
    Words names;
    while (names.size() < project_.units.size()) {
        names.push_back(kind + std::to_string(names.size()) + ending);
    }
    return names;
}

Command Build::compile(std::size_t attempt, const Words& files) const {
    Words arguments = joined({compiler_.attempts()[attempt], project_.options});
    for (const std::string& folder : project_.includeFolders) {
        arguments.push_back("-I" + (STUDENTS_FOLDER + folder) + '.');
    }
    return compiler_.command(joined({arguments, {"-c"}, files}), folder_);
}

// GCC would fill a bool with a proper value, which no trap could then tell from one that was set.
Command Build::compileTrapped() const {
    return unfilled(
        compile(attempt_, joined({compiler_.trapping(), {"-w"}, unitNames("trapped", ".cpp")})));
}

// GCC follows a variable through branches and loops only when it optimises. Its variables are left
// unfilled here too, or none would seem to lack a value.
Command Build::lookCloser(const Words& files) const {
    return unfilled(compile(attempt_, joined({compiler_.warnings(), {"-O2", "-g0", "-S"}, files})));
}

// The harness comes first, so that it is ready before any of the student's global variables.
Finished Build::link(Words objects, const char* program) {
    replaceFile(folder_.file("harness.o"), compiler_.object("harness"));
    objects.insert(objects.begin(), {"-o", program, "harness.o"});
    return Run(compiler_.command(joined({objects, harnessLinkOptions()}), folder_)).finish();
}

// Gives the last step that was taken.
Finished Build::compileAndLink() {
    Finished compiled = compiling_->finish();
    for (std::size_t next = 1; next < compiler_.attempts().size() && !compiled.succeeded();
         ++next) {
        compilingTrapped_.reset();
        const Finished again = Run(compile(next, unitNames("plain", ".cpp"))).finish();
        if (again.succeeded() || !blamesTheSource(again.output)) {
            compiled = again;
            attempt_ = next;
            compilingTrapped_.emplace(compileTrapped());
        }
    }
    return compiled.succeeded() ? link(unitNames("plain", ".o"), PROGRAM) : compiled;
}

void Build::finish() {
    compiler_.object("harness");
    if (!compiling_) {
        return;
    }
    try {
        const Finished finished = compileAndLink();
        const std::string& log = finished.output;
        if (finished.succeeded()) {
            result_ = Built::Yes;
            lookingCloser_.emplace(lookCloser({"together.cpp"}));
        } else if (!blamesTheSource(log)) {
            throw IoError("the compiler gave up. It said: " + log.substr(0, 300));
        } else if (!project_.doubt.empty()) {
            throw IoError(project_.doubt + ", and what was tried does not compile. " +
                          explainError(log, listing_));
        } else if (mentions(FOREIGN_HEADERS)) {
            throw IoError("it is written for another system, and does not compile on this one. " +
                          explainError(log, listing_));
        } else {
            obstacle_ = explainError(log, listing_);
        }
    } catch (const IoError& error) {
        result_ = Built::CannotTell;
        obstacle_ = error.what();
    }
}

bool Build::mentions(const Words& pieces) const {
    return std::any_of(project_.texts.begin(), project_.texts.end(),
                       [&pieces](const auto& file) { return hasAny(file.second, pieces); });
}

const std::vector<Mistake>& Build::warnings() {
    try {
        if (lookingCloser_) {
            Finished closer = lookingCloser_->finish();
            lookingCloser_.reset();
            if (!closer.succeeded()) {  // Two units may each have a static function of one name.
                closer = Run(lookCloser(unitNames("plain", ".cpp"))).finish();
            }
            warnings_ = explainWarnings(closer.output, listing_);
        }
    } catch (const IoError&) {
        lookingCloser_.reset();  // They are only advice.
    }
    return warnings_;
}

Command Build::command() const {
    return {{folder_.file(PROGRAM)}, folder_.path(), {}, PROGRAM_LIMITS};
}

Command Build::trappedCommand() {
    replaceFile(folder_.file("traps.o"), compiler_.object("traps"));
    if (!compilingTrapped_->finish().succeeded() ||
        !link(joined({{"traps.o"}, unitNames("trapped", ".o")}), TRAPPED_PROGRAM).succeeded()) {
        throw IoError("this compiler could not build the program with traps for mistakes");
    }
    return {{folder_.file(TRAPPED_PROGRAM)}, folder_.path(), {}, PROGRAM_LIMITS};
}

std::string Build::ask(const std::string& tool, Words arguments) const {
    arguments.insert(arguments.begin(), compiler_.tool(tool));
    const Finished finished =
        Run({arguments, folder_.path(), {{"LC_ALL", "C"}}, TOOL_LIMITS}).finish();
    return finished.succeeded() ? finished.output : "";
}

std::optional<Mistake> Build::mistakeIn(const std::string& output) const {
    return trappedIn(output, listing_, [this](const std::string& tool, const Words& arguments) {
        try {
            return ask(tool, joined({arguments, {TRAPPED_PROGRAM}}));
        } catch (const IoError&) {
            return std::string();  // The mistake is still one, and some kinds know their line.
        }
    });
}

Outline Build::outline() const {
    return readOutline(ask("objdump", {"--dwarf=info", "-r", "plain0.o"}),
                       ask("objdump", {"-t", "-C", "plain0.o"}));
}

Classes Build::classes() const {
    std::set<std::string> names;
    for (const auto& file : project_.texts) {
        names.insert(nameOf(file.first));
    }
    Classes classes;
    for (const std::string& object : unitNames("plain", ".o")) {
        addClassesIn(ask("objdump", {"--dwarf=info,rawline", object}), names, classes);
    }
    if (classes.fileOfMain.empty()) {
        throw IoError("objdump did not describe the program");
    }
    return classes;
}

bool Build::compilesWith(const std::string& lines) const {
    replaceFile(folder_.file("longer.cpp"), "#include \"plain0.cpp\"\n" + lines + '\n');
    const Finished finished = Run(compile(attempt_, {"longer.cpp"})).finish();
    if (!finished.succeeded() && !blamesTheSource(finished.output)) {
        throw IoError("the compiler gave up");
    }
    return finished.succeeded();
}

}  // namespace course
