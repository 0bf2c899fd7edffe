// What only the student knows: asking for it, and writing it where a file is marked for it.
#pragma once

#include <string>

#include "course/pack/System.h"

namespace packer {

// Whether it can go into a file's name on every system. PLAIN_ID says the rule.
bool isPlainId(const std::string& text);
constexpr const char* PLAIN_ID = "A-Z, a-z, 0-9, '_' and, after the start, '-' and '.'";

// Asks for a detail such as "name", unless an earlier run has noted it in `buildFolder`. The answer
// may be empty.
std::string askOnce(const std::string& detail, const std::string& buildFolder);

// The same for a login or an EUID, until it is plain. Throws std::runtime_error if the input ends.
std::string askForId(const std::string& detail, const std::string& buildFolder);

// Lists the choices with numbers, and gives the index of the one that is typed. Enter is the first.
size_t askToChoose(const std::string& heading, const Words& choices);

// Asks only if there are several files, and suggests the first. Gives nothing if there is none.
std::string askWhich(const std::string& kind, const Words& files);

// The number of the first line with an EDIT, TASK or STEP mark, or 0.
int firstMarkedLine(const std::string& text);

// Whether the line that starts with `label` is still marked EDIT.
bool isUnfilled(const std::string& source, const std::string& label);

// If it is, and there is any `code`, that replaces the rest of the line.
void fillIn(std::string& source, const std::string& label, const std::string& code);

// Any text as the rest of a // comment, or as a C++ string with its semicolon.
std::string asComment(const std::string& text);
std::string asStringConstant(const std::string& text);

std::string today();

}  // namespace packer
