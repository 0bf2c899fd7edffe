/// @file
/// Text beyond ASCII: names, file names and files from any editor. Internal: not installed.
#pragma once

#include <string>
#include <vector>

namespace gridgames {

/// The three bytes with which some editors start a UTF-8 file.
constexpr const char* BYTE_ORDER_MARK = "\xEF\xBB\xBF";

/// How text is turned into bytes.
enum class Encoding {
    Utf8,                ///< Or Latin-1, which decodeUtf8() also takes.
    Utf16LowByteFirst,   ///< With its byte order mark, as Notepad and PowerShell save it.
    Utf16HighByteFirst,  ///< With its byte order mark.
    Utf16WithoutMark     ///< Known by a zero byte beside its first letter.
};

/// The encoding that the first two bytes give away.
Encoding encodingOf(const std::string& bytes);

/// Whether @p byte is the second, third or fourth byte of a UTF-8 character.
bool continuesCharacter(char byte);

/// The characters of UTF-8 text. A byte that is not UTF-8 is read as Latin-1, which is how older
/// Windows editors save accented letters.
std::u32string decodeUtf8(const std::string& bytes);

/// The UTF-8 bytes of one character.
std::string encodeUtf8(char32_t character);

/// What a terminal shows in each column when it prints @p text. A wide character is followed by an
/// empty string, an accent shares its letter's column, and a control character becomes `?`.
std::vector<std::string> screenColumns(const std::string& text);

/// How many columns a terminal needs for @p text.
int screenWidth(const std::string& text);

/// The text as valid UTF-8 with `?` for each control character, safe to print on a terminal.
std::string printable(const std::string& text);

}  // namespace gridgames
