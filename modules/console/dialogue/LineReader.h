/// @file
/// Reads typed lines. Internal: not installed.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "core/internal/system/Console.h"

namespace gridgames {

/// Like `std::getline`, but with a limit, so that no input can use up the memory.
class LineReader {
public:
    /// Reads from @p in, which must outlive the reader.
    explicit LineReader(std::istream& in);

    /// The next line without its LF or CRLF, or nothing at the end of the input. A byte order mark
    /// before the first line is dropped.
    /// @throws InputError as soon as a line passes MAX_LINE_BYTES.
    std::optional<std::string> next();

    /// Whether the input began as UTF-16 does, of which no line can be understood.
    bool looksLikeUtf16() const { return looksLikeUtf16_; }

private:
    std::istream& in_;
    bool atStart_ = true;
    bool looksLikeUtf16_ = false;
};

}  // namespace gridgames
