/// @file
/// Reading files and saving games. Internal: not installed.
#pragma once

#include <optional>
#include <string>

#include "core/Match.h"
#include "core/TextFile.h"

namespace gridgames {

/// Reads a board file or a record.
/// @throws InputError if it is missing, unreadable, a folder, not text, or larger than 1 MiB.
TextFile readTextFile(const std::string& fileName);

/// Saves a match. The file is replaced whole or not at all, and only if it is a record already.
/// @return Why that failed, or nothing after a success.
std::optional<std::string> saveMatch(const Match& match, const std::string& fileName);

}  // namespace gridgames
