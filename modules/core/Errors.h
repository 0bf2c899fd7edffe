/// @file
/// The two ways in which a program can fail through no fault of its own.
#pragma once

#include <stdexcept>

namespace gridgames {

/// A wrong option, an unreadable or wrong file, or input past a limit. The games exit with 2.
/// @ingroup core
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Input ended early, or output or a file could not be written. The games exit with 1.
/// @ingroup core
class IoError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace gridgames
