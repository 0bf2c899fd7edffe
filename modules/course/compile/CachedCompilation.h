// One run of the compiler, which skips each file that has not changed since an earlier run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/system/FilesAndFolders.h"
#include "course/system/ProgramRun.h"

namespace course {

// NAME.cpp, which becomes NAME.o.
struct Unit {
    std::string name;
    std::string inputs;  // Its text, and that of all the project's files that it may include.
};

// The names and the texts as one string, for a Unit's inputs.
std::string allTextOf(const FileTexts& files);

// It does not mind if that fails.
void writeToCache(const std::string& file, const std::string& bytes);

class CachedCompilation {
public:
    // Starts at once. The command lacks only the files. Objects are kept for a later run in
    // `cacheFolder`, unless that is empty.
    CachedCompilation(Command command, const std::vector<Unit>& units,
                      const std::string& cacheFolder);

    // Waits for the compiler. It can be called again.
    const RunResult& finish();

private:
    std::string cachedFile(const Unit& unit) const;
    bool restore(const Unit& unit) const;
    void keep(const Unit& unit) const;

    std::string folder_;
    std::string cachePrefix_;
    std::vector<Unit> changed_;
    std::optional<ProgramRun> run_;
    RunResult finished_;
};

}  // namespace course
