// What the bytes of a student's file tell, before any compiler has seen them.
#pragma once

#include <string>

namespace course {

// Throws InputError, with what to do, if the file cannot be read or is not source code at all.
std::string readSource(const std::string& fileName);

// Advice on a word processor's character in a line of code. Empty if it has none.
std::string adviceOnCharacters(const std::string& code);

}  // namespace course
