// The programs that do the packer's work: the compiler, and the system's zip. The variables
// HANDIN_COMPILER and HANDIN_CMAKE name others to use in their place. CMake's target sets them.
#pragma once

#include <string>
#include <vector>

#include "course/pack/Project.h"

namespace packer {

struct Result {
    int status;  // The exit status, or CANNOT_START.
    std::string output;
};

// Runs the command in `folder`. What it prints passes through a file in `workFolder`.
Result runTool(const Words& command, const std::string& folder, const std::string& workFolder);

// Builds each target's files, which are in `folder`, as TITLE.exe in `folder` + `subfolder`.
Result build(const std::vector<Target>& targets, const std::string& folder,
             const std::string& subfolder);

// Gives the bytes of a zip of the files, and leaves it unpacked in `workFolder` + "copy/".
std::string zipAndUnpack(const Files& files, const std::string& workFolder);

}  // namespace packer
