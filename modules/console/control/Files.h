/// @file
/// Reading files. Internal: not installed.
#pragma once

#include <string>

#include "core/TextFile.h"

namespace gridgames {

/// The bytes of a file.
/// @throws InputError if it is missing, unreadable, a folder, or larger than 1 MiB.
std::string readBytes(const std::string& fileName);

/// Reads a board file or a record.
/// @throws InputError as readBytes() does, or if the file is not text.
TextFile readTextFile(const std::string& fileName);

/// Whether the file starts as a record does, so that we wrote it.
/// @throws InputError if it is there but cannot be read.
bool holdsRecord(const std::string& fileName);

}  // namespace gridgames
