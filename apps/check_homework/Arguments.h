// The checker's command line.
#pragma once

#include <string>
#include <vector>

namespace checker {

struct Arguments {
    bool showHelp = false;
    bool showVersion = false;
    bool json = false;
    std::string compiler = "g++";
    std::string csvFile;
    unsigned series = 1;
    std::string target;  // A file or a folder. Empty if none was given.
};

// Throws InputError for a wrong call.
Arguments parseArguments(const std::vector<std::string>& words);

const char* usage();

}  // namespace checker
