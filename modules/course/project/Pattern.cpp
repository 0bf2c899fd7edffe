#include "course/project/Pattern.h"

#include <cctype>
#include <cstring>

namespace course {
namespace {

// Null unless the text starts with a bracket that it closes.
const char* afterBrackets(const char* text) {
    int depth = 0;
    for (; *text != '\0' && (depth > 0 || *text == '('); ++text) {
        if (*text == '(') {
            ++depth;
        } else if (*text == ')' && --depth == 0) {
            return text + 1;
        }
    }
    return nullptr;
}

bool matchesHere(const char* pattern, const char* text, Strings& names) {
    if (*pattern == '\0') {
        return true;
    }
    if (*pattern == '*') {
        return matchesHere(pattern + 1, text, names) ||
               (*text != '\0' && matchesHere(pattern, text + 1, names));
    }
    if (std::strncmp(pattern, "(...)", 5) == 0) {
        const char* const end = afterBrackets(text);
        return end != nullptr && matchesHere(pattern + 5, end, names);
    }
    if (*pattern == ' ') {
        return *text == ' ' ? matchesHere(pattern, text + 1, names)
                            : matchesHere(pattern + 1, text, names);
    }
    if (*pattern != '%') {
        return *pattern == *text && matchesHere(pattern + 1, text + 1, names);
    }
    const char* end = text;
    while (isNameCharacter(*end)) {
        ++end;
    }
    names.emplace_back(text, end);
    if (end != text && matchesHere(pattern + 1, end, names)) {
        return true;
    }
    names.pop_back();
    return false;
}

}  // namespace

bool isNameCharacter(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_' ||
           character == '~';
}

bool matches(const std::string& pattern, const std::string& text, Strings& names) {
    constexpr std::size_t LONGEST = 1000;  // Each * tries every length.
    const std::string part = text.substr(0, LONGEST);
    if (pattern[0] == '^') {
        return matchesHere(pattern.c_str() + 1, part.c_str(), names);
    }
    for (std::size_t at = 0; at < part.size(); ++at) {
        const bool isInAName = at > 0 && isNameCharacter(part[at - 1]) && isNameCharacter(part[at]);
        if (!isInAName && matchesHere(pattern.c_str(), part.c_str() + at, names)) {
            return true;
        }
    }
    return false;
}

}  // namespace course
