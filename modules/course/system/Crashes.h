// The usual ways for a program to crash, in a student's words.
#pragma once

namespace course {

constexpr const char* BAD_MEMORY =
    "it used memory that is not its own. Most often an array index is out of range, or a variable "
    "was never given a value";
constexpr const char* ABORTED =
    "it was aborted. An error was thrown and not caught, or it wrote past the end of an array, or "
    "it ran out of memory";
constexpr const char* DIVIDED_BY_ZERO = "it divided by zero, perhaps with %";
constexpr const char* NO_RETURN =
    "it ran off the end of a function that should have returned a value";

}  // namespace course
