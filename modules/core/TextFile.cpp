#include "core/TextFile.h"

#include <utility>

#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// The byte order mark is the character U+FEFF. The bytes that spell it give the encoding away.
constexpr char32_t MARK_CHARACTER = 0xFEFF;

std::u32string decodeCharacters(const std::string& bytes) {
    const Encoding encoding = encodingOf(bytes);
    const bool lowByteFirst = encoding == Encoding::Utf16LowByteFirst;
    if (!lowByteFirst && encoding != Encoding::Utf16HighByteFirst) {
        return decodeUtf8(bytes);
    }
    std::u32string characters;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        const char32_t first = static_cast<unsigned char>(bytes[index]);
        const char32_t second = static_cast<unsigned char>(bytes[index + 1]);
        const char32_t unit = lowByteFirst ? second * 256 + first : first * 256 + second;
        // Half of a rare character, such as an emoji in a title. Its identity never matters.
        const bool isHalf = unit >= 0xD800 && unit <= 0xDFFF;
        characters += isHalf ? U'?' : unit;
    }
    return characters;
}

bool isNonBreakingSpace(char32_t character) {
    return character == 0xA0 || character == 0x2007 || character == 0x202F;
}

}  // namespace

TextFile::TextFile(std::string name, const std::string& bytes) : name_(std::move(name)) {
    int lineNumber = 1;
    char32_t previous = 0;
    for (const char32_t character : decodeCharacters(bytes)) {
        if (character == 0) {
            throw error("this is not a text file (UTF-16 text needs its byte order mark)");
        }
        if (character == '\r' || character == '\n') {
            if (previous != '\r' || character != '\n') {  // CRLF ends one line, not two.
                ++lineNumber;
            }
        } else if (character != MARK_CHARACTER) {
            if (lines_.empty() || lines_.back().number != lineNumber) {
                lines_.push_back({lineNumber, ""});
            }
            lines_.back().text += encodeUtf8(isNonBreakingSpace(character) ? U' ' : character);
        }
        previous = character;
    }
}

TextFile TextFile::between(int after, int before) const {
    TextFile part(name_, "");
    for (const Line& line : lines_) {
        if (line.number > after && line.number < before) {
            part.lines_.push_back(line);
        }
    }
    return part;
}

InputError TextFile::error(const std::string& cause) const {
    return InputError{name_ + ": " + cause};
}

InputError TextFile::error(const Line& line, const std::string& cause) const {
    return InputError{name_ + ", line " + std::to_string(line.number) + ": " + cause};
}

}  // namespace gridgames
