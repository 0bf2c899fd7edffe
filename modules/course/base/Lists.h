// Joining two lists, such as a compiler's arguments or the groups of an assignment's checks.
#pragma once

#include <string>
#include <vector>

namespace course {

using Words = std::vector<std::string>;

template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace course
