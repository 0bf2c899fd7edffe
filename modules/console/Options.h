/// @file
/// The command line. Internal: not installed.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "core/GameInfo.h"

namespace gridgames {

/// What the command line asks for.
struct Options {
    bool showHelp = false;                  ///< `--help`
    bool showVersion = false;               ///< `--version`
    bool plain = false;                     ///< `--plain`
    bool daily = false;                     ///< `--daily`
    Mode mode = Mode::Classic;              ///< `--puzzle`
    std::vector<Setting> settings;          ///< Answers to the game's questions.
    std::optional<std::uint32_t> seed;      ///< `--seed`
    std::optional<int> gamesToSimulate;     ///< `--simulate`
    std::optional<std::string> boardFile;   ///< `--board`
    std::optional<std::string> saveFile;    ///< `--save`
    std::optional<std::string> loadFile;    ///< `--load`
    std::optional<std::string> replayFile;  ///< `--replay`
};

/// Reads the arguments that follow the program's name.
/// @throws InputError for an unknown option, a wrong value, or options that exclude each other.
Options parseOptions(const std::vector<std::string>& arguments, const GameInfo& info);

/// Prints the text of `--help`.
void printUsage(const GameInfo& info, std::ostream& out);

}  // namespace gridgames
