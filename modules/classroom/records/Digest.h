// Telling whether bytes are the same as some earlier ones, without keeping those.
#pragma once

#include <cstdint>
#include <string>

namespace course {

// Twelve letters and digits from FNV-1a. Unlike std::hash, that is the same with every compiler.
inline std::string digestOf(const std::string& bytes) {
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    }
    std::string digits;
    for (; digits.size() < 12; hash /= 36) {
        digits += "0123456789abcdefghijklmnopqrstuvwxyz"[hash % 36];
    }
    return digits;
}

}  // namespace course
