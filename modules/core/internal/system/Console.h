/// @file
/// The streams that a program talks through. Internal: not installed.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>

namespace gridgames {

/// The most bytes that a typed line may have, not counting its end.
constexpr std::size_t MAX_LINE_BYTES = 4096;

/// Standard input, output and error. Tests put string streams here.
struct Console {
    std::istream& in;            ///< Where typed lines come from.
    std::ostream& out;           ///< Where the game is shown.
    std::ostream& err;           ///< Where errors, seeds and progress go.
    bool inIsTerminal = false;   ///< Whether a person types the input.
    bool outIsTerminal = false;  ///< Whether the output is shown on a terminal.
    bool errIsTerminal = false;  ///< Whether the errors are.

    /// Sends waiting output on its way.
    /// @throws IoError if any output so far could not be written.
    void flush() const;

    /// Writes lines that are no part of the game to standard error, after all output so far.
    /// @throws IoError as flush() does.
    void tell(const std::string& lines) const;
};

}  // namespace gridgames
