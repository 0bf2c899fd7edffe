// Small helpers for text and for the names of files.
#pragma once

#include <string>

#include "course/pack/System.h"

namespace packer {

// Notepad and PowerShell may start a file with these three bytes.
constexpr const char* BYTE_ORDER_MARK = "\xEF\xBB\xBF";

bool contains(const std::string& text, const std::string& part);
bool startsWithAny(const std::string& text, const Words& starts);
bool endsWithAny(const std::string& text, const Words& endings);
bool isAmong(const std::string& word, const Words& words);

// One list after the other.
Words operator+(Words first, const Words& second);

// Without spaces or line ends at either end.
std::string trimmed(const std::string& text);

// The pieces between the separators, empty ones too.
Words split(const std::string& text, char separator);

std::string replaced(std::string text, const std::string& from, const std::string& to);

// "src/Torch.cpp" has the folder "src/" and the name "Torch.cpp".
std::string folderOf(const std::string& path);
std::string nameOf(const std::string& path);

}  // namespace packer
