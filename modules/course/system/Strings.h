// Helpers for strings, and for lists of them such as a compiler's arguments.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "core/internal/Text.h"

namespace course {

using Strings = std::vector<std::string>;

inline bool isAmong(const std::string& word, const Strings& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

inline void append(Strings& words, const Strings& more) {
    words.insert(words.end(), more.begin(), more.end());
}

// One list after the other.
template <class Item = std::string>
std::vector<Item> joined(std::initializer_list<std::vector<Item>> lists) {
    std::vector<Item> all;
    for (const std::vector<Item>& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

inline bool has(const std::string& text, const std::string& piece) {
    return text.find(piece) != std::string::npos;
}

inline bool startsWith(const std::string& text, const std::string& start) {
    return text.compare(0, start.size(), start) == 0;
}

inline bool endsWith(const std::string& text, const std::string& ending) {
    return text.size() >= ending.size() && text.substr(text.size() - ending.size()) == ending;
}

inline bool hasAny(const std::string& text, const Strings& pieces) {
    for (const std::string& piece : pieces) {
        if (has(text, piece)) {
            return true;
        }
    }
    return false;
}

inline std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

// In either case, as Windows takes the names of files.
inline bool endsWithAny(const std::string& text, const Strings& endings) {
    for (const std::string& ending : endings) {
        if (endsWith(gridgames::lowerCase(text), gridgames::lowerCase(ending))) {
            return true;
        }
    }
    return false;
}

// With zeros in front, so that the larger of two numbers is also the later as text.
inline std::string sortableNumber(const std::string& digits) {
    return std::string(30 - std::min<std::size_t>(digits.size(), 30), '0') + digits;
}

// The parts between the separators, empty ones too.
inline Strings partsOf(const std::string& text, char separator) {
    Strings parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

inline Strings linesOf(const std::string& text) {
    return partsOf(replaced(text, "\r\n", "\n"), '\n');
}

// The text without escape codes or carriage returns.
inline std::string withoutEscapeCodes(const std::string& bytes) {
    std::string text;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (bytes.compare(index, 2, "\x1B[") == 0) {
            for (index += 2; index < bytes.size() && bytes[index] >= ' ' && bytes[index] < '@';) {
                ++index;
            }
            // After the cursor has been sent somewhere, what follows is on another line.
            text += index < bytes.size() && bytes[index] == 'H' ? "\n" : "";
        } else if (bytes[index] == '\x1B') {
            ++index;
        } else if (bytes[index] != '\r') {
            text += bytes[index];
        }
    }
    return text;
}

}  // namespace course
