#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// The first byte of a UTF-8 character tells how many bytes follow it.
std::size_t bytesAfter(char32_t firstByte) {
    if (firstByte < 0xC2 || firstByte > 0xF4) {
        return 0;
    }
    if (firstByte < 0xE0) {
        return 1;
    }
    return firstByte < 0xF0 ? 2 : 3;
}

bool isBetween(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

bool isControl(char32_t character) {
    return character < ' ' || isBetween(character, 0x7F, 0x9F);
}

bool isAccent(char32_t character) {
    return isBetween(character, 0x300, 0x36F);
}

// The main Korean, Chinese, Japanese and emoji ranges, which take two columns.
bool isWide(char32_t character) {
    return isBetween(character, 0x2E80, 0xA4CF) || isBetween(character, 0xAC00, 0xD7A3) ||
           isBetween(character, 0xFF01, 0xFF60) || isBetween(character, 0x1F300, 0x1FAFF) ||
           isBetween(character, 0x20000, 0x3FFFD);
}

}  // namespace

Encoding encodingOf(const std::string& bytes) {
    const std::string start = bytes.substr(0, 2);
    if (start == "\xFF\xFE" || start == "\xFE\xFF") {
        return start[0] == '\xFF' ? Encoding::Utf16LowByteFirst : Encoding::Utf16HighByteFirst;
    }
    const bool hasOneZero = start.size() == 2 && (start[0] == '\0') != (start[1] == '\0');
    return hasOneZero ? Encoding::Utf16WithoutMark : Encoding::Utf8;
}

bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

std::u32string decodeUtf8(const std::string& bytes) {
    std::u32string characters;
    for (std::size_t start = 0; start < bytes.size(); ++start) {
        const char32_t firstByte = static_cast<unsigned char>(bytes[start]);
        const std::size_t expected = bytesAfter(firstByte);
        char32_t character = firstByte & (0x3FU >> expected);
        std::size_t found = 0;
        // Each following byte looks like 10xxxxxx and brings six more bits.
        for (const char next : bytes.substr(start + 1, expected)) {
            if (continuesCharacter(next)) {
                character = (character << 6) | static_cast<char32_t>(next & 0x3F);
                ++found;
            }
        }
        if (expected > 0 && found == expected) {
            characters += character;
            start += expected;
        } else {
            characters += firstByte;
        }
    }
    return characters;
}

std::string encodeUtf8(char32_t character) {
    std::string bytes;
    char32_t firstByteMark = 0;
    char32_t firstByteRoom = 0x7F;
    // Six bits at a time move to the following bytes, until the rest fits in the first.
    while (character > firstByteRoom) {
        bytes.insert(bytes.begin(), static_cast<char>(0x80 | (character & 0x3F)));
        character >>= 6;
        firstByteRoom = 0x3FU >> bytes.size();
        firstByteMark = 0xFF80U >> bytes.size();
    }
    bytes.insert(bytes.begin(), static_cast<char>(firstByteMark | character));
    return bytes;
}

std::vector<std::string> screenColumns(const std::string& text) {
    std::vector<std::string> columns;
    for (const char32_t character : decodeUtf8(text)) {
        const std::string glyph = encodeUtf8(isControl(character) ? U'?' : character);
        if (isAccent(character) && !columns.empty()) {
            columns.back() += glyph;
        } else {
            columns.push_back(glyph);
        }
        if (isWide(character)) {
            columns.emplace_back();
        }
    }
    return columns;
}

int screenWidth(const std::string& text) {
    return static_cast<int>(screenColumns(text).size());
}

std::string printable(const std::string& text) {
    std::string result;
    for (const std::string& column : screenColumns(text)) {
        result += column;
    }
    return result;
}

}  // namespace gridgames
