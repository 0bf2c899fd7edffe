// The student's source files, and what the compiler says of them.
#pragma once

#include <fstream>
#include <iterator>

#include "Guard.h"
#include "Program.h"
#include "mistakes/Mistake.h"

namespace checks {

inline std::string textOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

// The workshop's folder, with a slash at its end. Empty if this program is nowhere near it.
inline std::string workshopFolder() {
    const std::string ours = "./" + thisProgram().substr(0, thisProgram().rfind('/') + 1);
    const std::string beside = ours[2] == '/' ? ours.substr(2) : ours;
    for (const std::string& folder : {beside, beside + "../", std::string("./")}) {
        if (!textOf(folder + "checks/Together.h").empty()) {
            return folder;
        }
    }
    return "";
}

inline std::string sourceOf(const std::string& path) {
    const size_t slash = path.find_last_of("/\\");
    const std::string name = path.substr(slash + 1);
    const std::string folder = workshopFolder();
    if (mistakes::holds(path, "c++") || !textOf(folder + "checks/" + name).empty() ||
        !textOf(folder + "checks/mistakes/" + name).empty()) {
        return "";
    }
    // The path may be from another folder, or be spoiled by a letter that Windows changed.
    const std::string text = textOf(path);
    return text.empty() ? textOf(folder + name) : text;
}

struct CompilersView {
    std::vector<mistakes::Mistake> warnings;
    std::string errorInMain;  // The checks are built without main.cpp, so nothing else shows this.
};

// An IDE shows a warning only when it compiles that file, so we ask again on every run. The
// compiler works while the checks do. If it or the files are missing, it has nothing to say.
class CompilerRun {
public:
    CompilerRun() : together_(start("checks/Together.h", "-O2")), main_(start("main.cpp", "-O0")) {}

    CompilersView finish() const {
        const std::string mainLog = main_.finish();
        CompilersView view = {mistakes::mistakesInLog(together_.finish() + mainLog, sourceOf), ""};
        for (const std::string& line : mistakes::partsOf(mainLog, '\n')) {
            // A header that we cannot find may be in a folder that the project names.
            if (mistakes::holds(line, " error: ")) {
                const bool isSure = !mistakes::holds(line, "fatal error") &&
                                    !mistakes::lineAt(line, sourceOf).file.empty();
                view.errorInMain = isSure ? line : "";
                break;
            }
        }
        return view;
    }

private:
    // These options add only warnings, so an error is one that a grader's plain compile has too.
    static Program start(const std::string& file, const char* optimising) {
        static char inEnglish[] = "LC_ALL=C";
        putenv(inEnglish);
        const std::string folder = workshopFolder();
        const std::string standard = "-std=gnu++" + std::to_string(__cplusplus / 100 % 100);
        return Program({folder.empty() ? "" : "g++", standard, optimising, "-Wall", "-Wshadow",
                        "-I" + folder, "-I" + folder + "include", "-S", "-o", Program::nullDevice(),
                        "-x", "c++", folder + file});
    }

    Program together_;
    Program main_;
};

}  // namespace checks
