// The compiler that builds every student's program, with the course's flags.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "course/compile/CachedCompilation.h"
#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace course {

// Where a workshop's F9 keeps its objects.
constexpr const char* OBJECT_CACHE = "build/kept/";

// The source of the harness and the traps, and the folder by which they include each other.
FileTexts runtimeFiles();
constexpr const char* RUNTIME_FOLDER = "course/runtime/";

// A program is compiled three times: to play it, with traps for its mistakes, and for warnings.
enum class CompileFor { Play, Traps, Warnings };

// What the compiler is to let pass.
struct Leniency {
    bool isAsMinGw = false;   // Such as conio.h, or a function with no type.
    bool isOlderCpp = false;  // C++14, and none of POSIX's names, which may clash with a student's.
};

enum class Sandboxing { IfAvailable, Never };

class Compiler {
public:
    // Starts on the harness and the traps. Throws IoError if there is no such program. With a
    // `cacheFolder`, no file is compiled again until it changes.
    Compiler(const std::string& program, Strings flags, const std::string& cacheFolder = "",
             Sandboxing sandboxing = Sandboxing::IfAvailable);

    // Why a student's code cannot be confined on this computer. Nothing if it can, or need not be.
    const std::string& whyNoSandbox() const { return whyNoSandbox_; }

    // Runs it in `folder` with the course's flags, and then these arguments.
    Command command(const Strings& arguments, const TempFolder& folder) const;

    // For a student's file, whose project has `own` options. Each is one that the compiler knows.
    Strings optionsFor(CompileFor purpose, Leniency leniency, const Strings& own) const;

    // Most of a small program's compile goes on reading <iostream>. This reads it once for each
    // purpose, which takes as long as marking one student, and so suits only a class.
    void precompileIostream();

    // The options that use that. None if there is nothing to use.
    Strings withIostream(CompileFor purpose) const;

    // Runs one of the tools that go with it, such as objdump, which may not be installed.
    Command toolCommand(const std::string& name, const Strings& arguments,
                        const TempFolder& folder) const;

    // Runs a program that it has built, as a made-up user. The caller gives it a folder.
    Command programCommand(const std::string& file) const;

    const std::string& version() const { return version_; }
    const std::string& cacheFolder() const { return cacheFolder_; }

    // Waits for harness.o and traps.o, and throws IoError if it cannot make those. After this,
    // builds that run side by side can share it.
    void requireThatItWorks();

    // Does that, and puts both in the folder.
    void copyRuntimeTo(const TempFolder& folder);

private:
    Command toolInSandbox(const Strings& words, const TempFolder& folder) const;
    Strings foldersOfTheToolchain() const;
    void confine();

    // The options, if it has them and the condition holds for #if. Or else none.
    Strings ifAccepted(const Strings& options, const std::string& condition = "1") const;

    std::string program_;
    std::string version_;
    Strings flags_;
    std::string cacheFolder_;
    TempFolder folder_;
    std::optional<Strings> readable_;  // Beyond the system. Nothing if it is not confined.
    std::string whyNoSandbox_;
    Strings usual_;
    Strings asMinGw_;  // Lets pass what MinGW does, such as a function with no type.
    Strings asLinux_;  // Does not, even if it is MinGW.
    std::map<CompileFor, Strings> optionsByPurpose_;
    bool hasIostream_ = false;
    std::optional<CachedCompilation> runtime_;
};

}  // namespace course
