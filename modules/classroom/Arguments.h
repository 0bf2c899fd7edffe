// The checker's command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/system/Strings.h"

namespace course {

struct Arguments {
    bool showHelp = false;
    bool showVersion = false;
    bool showRubric = false;
    bool showAll = false;
    bool json = false;
    bool unconfined = false;
    bool scale = false;
    std::string compiler = "g++";
    std::optional<Strings> flags;  // The course's own, for the compiler.
    std::string rubricFile;
    std::string csvFile;
    std::string gradeBookFile;
    std::string column;
    std::string assignment;  // Empty if the files are to tell.
    std::optional<unsigned> series;
    std::string target;  // A file, a zip or a folder. Empty if none was given.
};

// Throws InputError for a wrong call.
Arguments parseArguments(const std::vector<std::string>& words);

std::string usage();

}  // namespace course
