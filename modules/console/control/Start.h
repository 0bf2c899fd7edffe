/// @file
/// How a match is to begin. Internal: not installed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/Setup.h"

namespace gridgames {

/// Where a match's board comes from.
enum class Source {
    Setup,        ///< Start::setup, with answers to any questions that it leaves open.
    SameAnswers,  ///< A new board in the mode of Start::setup, with the answers given last.
    SameBoard,    ///< The present board, from its beginning.
    File          ///< The record in Start::file.
};

/// The command line and the menu both make one of these.
struct Start {
    Source source = Source::Setup;           ///< Which of the other members count.
    Setup setup = {};                        ///< The rules, and what need not be asked.
    std::optional<std::uint32_t> seed = {};  ///< Nothing to draw one.
    std::string file = {};                   ///< The name of a record.
    bool isDaily = false;    ///< Whether it is a daily puzzle. Its seed is its date.
    bool tellsSeed = false;  ///< Whether to name the seed although it was given.
};

}  // namespace gridgames
