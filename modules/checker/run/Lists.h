// Joining two lists, such as a compiler's arguments or the groups of an assignment's checks.
#pragma once

#include <vector>

namespace checker {

template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace checker
