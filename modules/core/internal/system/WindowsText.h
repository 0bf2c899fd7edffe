/// @file
/// Between our UTF-8 and the UTF-16 of Windows. Internal: not installed, and for Windows only.
#pragma once

#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX  // Or windows.h would make macros of min and max.
#endif
#include <windows.h>

#include <string>

namespace gridgames {

/// UTF-8 text as UTF-16.
inline std::wstring toWide(const std::string& text) {
    std::wstring wide(text.size(), L'\0');  // Never more units than bytes.
    const int units = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                          wide.data(), static_cast<int>(wide.size()));
    wide.resize(static_cast<std::size_t>(units));
    return wide;
}

/// UTF-16 text as UTF-8.
inline std::string toUtf8(const std::wstring& wide) {
    std::string text(3 * wide.size(), '\0');  // Never more than three bytes a unit.
    const int bytes =
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr);
    text.resize(static_cast<std::size_t>(bytes));
    return text;
}

}  // namespace gridgames

#endif
