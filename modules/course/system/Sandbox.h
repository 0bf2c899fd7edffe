// Keeping a student's code away from the rest of the computer. Only Linux offers us a way.
// docs/checker.md says exactly what is and is not stopped.
#pragma once

#include <string>

#include "course/system/Strings.h"

namespace course {

// A confined process may write only its own folder. It may read that, the system and `readable`.
struct Sandbox {
    Strings readable;            // Files and folders, by their whole paths.
    bool isForCompiler = false;  // A compiler must start other programs, and set a file's mode.
};

// Confines this process and all that it starts, for good. Gives false if the system cannot.
bool enterSandbox(const Sandbox& sandbox, const std::string& folder);

// Has a confined child try to get out. Gives why confinement does not hold here, or else nothing.
std::string whyNoSandbox();

}  // namespace course
