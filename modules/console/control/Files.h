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
/// @return One line for the player, with its end: that the game is saved, or why not.
std::string saveAndReport(const Match& match, const std::string& fileName);

/// Keeps the file of `--save` up to date.
class Autosave {
public:
    /// Saves @p match at once, if there is a file name.
    /// @throws IoError if that fails, so that nobody plays on in the belief that it works.
    Autosave(std::optional<std::string> fileName, const Match& match);

    /// Saves @p match again, if there is a file name.
    /// @return A line that says why this failed, or an empty string.
    std::string update(const Match& match) const;

    /// Forgets the file name, leaving the file as it is.
    void stop() { fileName_.reset(); }

private:
    std::optional<std::string> fileName_;
};

}  // namespace gridgames
