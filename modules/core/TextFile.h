/// @file
/// A file's text as numbered lines, however an editor saved it.
#pragma once

#include <string>
#include <vector>

#include "core/Errors.h"

namespace gridgames {

/// One line of a TextFile.
/// @ingroup core
struct Line {
    int number = 0;    ///< Counted from 1, as an editor shows it.
    std::string text;  ///< UTF-8, without the line end.
};

/// The lines of a board file or a record, with the name that error messages should give.
/// @ingroup core
class TextFile {
public:
    /// Decodes the bytes of a file: UTF-8, or UTF-16 with a byte order mark; LF, CRLF or CR.
    /// Non-breaking spaces become spaces, and empty lines are left out.
    /// @throws InputError if the bytes are not text.
    TextFile(std::string name, const std::string& bytes);

    /// The lines that are not empty.
    const std::vector<Line>& lines() const { return lines_; }

    /// The lines after line number @p after and before line number @p before, numbered as they are.
    TextFile between(int after, int before) const;

    /// An error about the whole file, ready to throw: "name: cause".
    InputError error(const std::string& cause) const;

    /// An error about one line, ready to throw: "name, line 3: cause".
    InputError error(const Line& line, const std::string& cause) const;

private:
    std::string name_;
    std::vector<Line> lines_;
};

}  // namespace gridgames
