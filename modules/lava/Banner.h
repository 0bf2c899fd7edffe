/// @file
/// The box that opens Escape the Lava.
#pragma once

#include <iosfwd>
#include <string>

namespace gridgames {

/// Who hands the program in.
/// @ingroup lava
struct Author {
    std::string name;   ///< May be UTF-8.
    std::string euid;   ///< The university ID.
    std::string email;  ///< The university address.
};

/// Prints the department, the course and the author, centred in a box that widens to fit.
/// @ingroup lava
void printBanner(const Author& author, std::ostream& out);

}  // namespace gridgames
