/// @file
/// A Match as text, for saving, resuming and replaying. docs/records.md describes the format.
#pragma once

#include <string>

#include "core/Match.h"
#include "core/TextFile.h"

namespace gridgames {

/// The record of a match.
///
/// **Example:**
/// @include core/RecordExample.cpp
/// @throws std::logic_error if Game::setup() gives no board.
/// @ingroup core
std::string writeRecord(const Match& match);

/// Whether @p file starts as a record does, of any game and format version.
/// @ingroup core
bool isRecord(const TextFile& file);

/// Sets @p game up from a record and plays the record's moves.
/// @throws InputError with the cause if any part is wrong. Set @p game up again before using it.
/// @ingroup core
Match readRecord(const TextFile& file, Game& game);

}  // namespace gridgames
