#include "check_homework/run/Build.h"

#include "check_homework/run/Harness.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace checker {
namespace {

using namespace gridgames;

constexpr Limits COMPILER_LIMITS = {60, 1'000'000, 2'000'000'000};
constexpr Limits PROGRAM_LIMITS = {5, 300'000, 500'000'000};

// Windows needs that ending, and no other system minds it.
constexpr const char* PROGRAM = "homework.exe";

}  // namespace

// The compiler runs in other folders than ours, so a path to it must be a whole one.
Compiler::Compiler(const std::string& program)
    : program_(program.find_first_of("/\\") == std::string::npos ? program : wholePathOf(program)) {
    replaceFile(folder_.file("harness.cpp"), harnessSource());
    try {
        compiling_.emplace(command({"-w", "-c", "harness.cpp"}, folder_));
    } catch (const IoError& error) {
        throw IoError(std::string(error.what()) +
                      ". Install a C++ compiler, or name yours with --compiler");
    }
}

// It is given only short names of our own, because a compiler on Windows cannot open every name.
// Its messages are to be English, and its own temporary files are to go with our folder.
Command Compiler::command(std::vector<std::string> arguments, const Workspace& folder) const {
    arguments.insert(arguments.begin(), program_);
    return {arguments,
            folder.path(),
            {{"LC_ALL", "C"}, {"TMPDIR", "."}, {"TMP", "."}, {"TEMP", "."}},
            COMPILER_LIMITS};
}

const std::string& Compiler::harness() {
    if (harness_.empty()) {
        compiling_->finish();
        if (fileKind(folder_.file("harness.o")) != FileKind::Ordinary) {
            throw IoError(program_ + " does not work as a C++ compiler. It said: " +
                          compiling_->takeOutput().substr(0, 300));
        }
        harness_ = readBytes(folder_.file("harness.o"));
        compiling_.reset();
    }
    return harness_;
}

Build::Build(Compiler& compiler, const std::string& fileName) : compiler_(compiler) {
    try {
        if (fileKind(fileName) == FileKind::Special) {
            throw InputError(fileName + ": this is not an ordinary file");
        }
        const std::string source = readBytes(fileName);
        if (encodingOf(source) != Encoding::Utf8) {
            throw InputError(
                "the file is saved as UTF-16, which g++ cannot read. Save it as UTF-8");
        }
        replaceFile(folder_.file("homework.cpp"), source);
        compiling_.emplace(compiler.command({"-Wall", "-c", "homework.cpp"}, folder_));
    } catch (const InputError& error) {
        obstacle_ = error.what();
    }
}

bool Build::succeeds(Run& step) {
    const Stop stop = step.finish();
    log_ += step.takeOutput();
    if (stop == Stop::GotStuck) {
        obstacle_ = "the compiler had not finished after a minute";
    }
    return stop == Stop::Ended && step.exit().status == 0;
}

bool Build::finish() {
    const std::string& harness = compiler_.harness();
    if (!compiling_ || !succeeds(*compiling_)) {
        return false;
    }
    // The harness comes first, so that it is ready before any of the student's global variables.
    replaceFile(folder_.file("harness.o"), harness);
    std::vector<std::string> arguments = harnessLinkOptions();
    arguments.insert(arguments.begin(), {"harness.o", "homework.o", "-o", PROGRAM});
    Run linking(compiler_.command(arguments, folder_));
    return succeeds(linking);
}

Command Build::command(unsigned seed) const {
    return {{folder_.file(PROGRAM)},
            folder_.path(),
            {{SEED_VARIABLE, std::to_string(seed)}},
            PROGRAM_LIMITS};
}

bool Build::hasWatchedTheClock() const {
    return fileKind(folder_.file(CLOCK_WATCHED)) == FileKind::Ordinary;
}

}  // namespace checker
