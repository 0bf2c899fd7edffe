/// @file
/// Saving a game without losing another. Internal: not installed.
#pragma once

#include <map>
#include <string>

#include "core/Match.h"

namespace gridgames {

/// Writes records, and knows which ones it has loaded or written for one match. Only those are
/// replaced without a backup.
class Saver {
public:
    /// Sets @p game up from the record in a file.
    /// @throws InputError if the file cannot be read, or is wrong.
    Match load(const std::string& fileName, Game& game);

    /// Replaces the file whole or not at all, and only if it is a record already. Another match's
    /// record with moves is first copied to a backup of its own.
    /// @return A line that says where that copy is, or nothing if none was needed.
    /// @throws IoError with the cause.
    std::string save(const Match& match, const std::string& fileName);

private:
    std::string backUp(const std::string& fileName, const std::string& thisGame) const;

    std::map<std::string, std::string> ours_;  // The bytes last seen under each file name.
};

}  // namespace gridgames
