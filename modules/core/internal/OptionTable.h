/// @file
/// Reading a command line by a table, which also writes `--help`. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/Errors.h"

namespace gridgames {

/// One row of a program's table of options.
struct Option {
    std::string name;       ///< With its dashes.
    std::string valueName;  ///< Empty if the option takes no value.
    std::string help;       ///< What it does, on one line.
    std::string excludes;   ///< The options that it cannot be used with, separated by spaces.
};

/// The row with this name, or null.
const Option* findOption(const std::vector<Option>& table, const std::string& name);

/// The row that an argument such as `--seed`, `--seed=7` or `-h` means.
/// @throws InputError if there is none.
const Option& optionFor(const std::vector<Option>& table, const std::string& argument);

/// Takes the value from `--seed=7`, or from the argument after `--seed`, moving @p index past it.
/// @throws InputError if a value is missing, or is given to an option that takes none.
std::string takeValue(const Option& option, const std::vector<std::string>& arguments,
                      std::size_t& index);

/// The @p value of the option @p name as a number.
/// @throws InputError if it is none, or is out of range.
long long numberFor(const std::string& name, const std::string& value, long long minimum,
                    long long maximum);

/// A line for each option, with its help.
std::string listOptions(const std::vector<Option>& table);

}  // namespace gridgames
