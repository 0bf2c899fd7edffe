/// @file
/// Files and folders. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/TextFile.h"

namespace gridgames {

/// The most that any file of ours may have.
constexpr std::size_t MAX_FILE_BYTES = std::size_t{1024} * 1024;

/// The bytes of a file.
/// @throws InputError if it is missing, unreadable, a folder, or larger than @p limit.
std::string readBytes(const std::string& fileName, std::size_t limit = MAX_FILE_BYTES);

/// Reads a board file or a record.
/// @throws InputError as readBytes() does, or if the file is not text.
TextFile readTextFile(const std::string& fileName);

/// Reads no more than @p limit bytes, so that even an endless file is refused at once.
/// @throws InputError if the file cannot be read.
std::string readStart(const std::string& fileName, std::size_t limit);

/// The first @p limit bytes of an ordinary file. There are none if it is not one, or cannot be
/// read.
std::string bytesIfAny(const std::string& fileName, std::size_t limit = MAX_FILE_BYTES);

/// The names in a folder, sorted. There are none if it cannot be read.
std::vector<std::string> filesIn(const std::string& folder);

/// Makes a folder whose name ends in `/`, and any above it that are missing.
void makeFolders(const std::string& folder);

/// Where @p bytes can be kept without losing anything: the first of NAME.bak, NAME.bak2 and so on
/// that is free, or holds the same bytes already.
std::string backupNameFor(const std::string& fileName, const std::string& bytes);

}  // namespace gridgames
