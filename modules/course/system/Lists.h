// Lists, such as a compiler's arguments or the groups of an assignment's checks.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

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

}  // namespace course
