#include "course/pack/Text.h"

#include <algorithm>
#include <sstream>

namespace packer {

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

bool startsWithAny(const std::string& text, const Words& starts) {
    return std::any_of(starts.begin(), starts.end(), [&](const std::string& start) {
        return text.compare(0, start.size(), start) == 0;
    });
}

bool endsWithAny(const std::string& text, const Words& endings) {
    return std::any_of(endings.begin(), endings.end(), [&](const std::string& ending) {
        return text.size() >= ending.size() && text.substr(text.size() - ending.size()) == ending;
    });
}

bool isAmong(const std::string& word, const Words& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string trimmed(const std::string& text) {
    const std::string start = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    return start.empty() ? "" : start.substr(start.find_first_not_of(" \t\r\n"));
}

Words split(const std::string& text, char separator) {
    Words pieces;
    std::istringstream in(text);
    for (std::string piece; std::getline(in, piece, separator);) {
        pieces.push_back(piece);
    }
    return pieces;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string folderOf(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string nameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

}  // namespace packer
