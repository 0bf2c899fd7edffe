// The ways in which spreadsheets turn text into bytes.
#pragma once

#include <string>

namespace course {

enum class CodePage { Utf8, Windows1252, Utf16LowByteFirst, Utf16HighByteFirst };

// What is neither UTF-16 nor valid UTF-8 is taken to be from a Western Windows.
CodePage codePageOf(const std::string& bytes);

// With the system's own converter. Throws InputError if the bytes are not such text.
std::string converted(const std::string& bytes, CodePage from, CodePage to);

}  // namespace course
