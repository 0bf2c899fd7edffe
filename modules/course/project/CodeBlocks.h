// A Code::Blocks project. Any text can be given, and no command in it is ever run.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "course/system/Strings.h"

namespace course {

// Its paths are from the folder of the .cbp file, and may have backslashes.
struct Target {
    std::string title;
    Strings units;  // The files that it compiles in the usual way, and its headers.
    Strings includeFolders;
    Strings options;  // Only those that say what language the code is in.

    // Its main.cpp, or nothing.
    std::string mainFile() const;
};

class ProjectFile {
public:
    explicit ProjectFile(std::string xml) : xml_(std::move(xml)) {}

    const std::string& xml() const { return xml_; }
    bool isWhole() const;

    // All that it lists, for any target.
    Strings files() const;

    // There is always at least one.
    std::vector<Target> targets() const;

    // Drops these targets, the files that only they use, and any arguments for the others.
    void dropTargets(const Strings& titles);

    void remove(const std::string& file);

    // Lists a file for these targets, and has the compiler search a header's
    // folder. The project must be whole.
    void add(const std::string& file, const Strings& titles);

private:
    void erase(const std::string& element);

    std::string xml_;
};

}  // namespace course
