// All that a program printed in one run, and showing a part of that as evidence.
#pragma once

#include <cstddef>
#include <string>

#include "course/system/Process.h"
#include "course/system/Strings.h"

namespace course {

// Some of a program's own output, with what was typed to it.
struct Excerpt {
    std::string heading;  // It says what the program did next. Empty if there is no excerpt.
    std::string text;
};

struct Transcript {
    std::string opening;  // All that came before it wanted the first entry.
    Strings replies;      // One for each entry that it began to read.
    Exit exit;            // A program that wanted more than there was has Ended.
    bool wantsMore = false;
    Strings sites = {};  // Where it wanted each entry, and then any more.

    // The opening and each reply again, with each typed line at the place where it was read.
    Strings screens = {};

    // What it printed after the last entry that it read, or the opening if it read none.
    const std::string& lastText() const { return replies.empty() ? opening : replies.back(); }

    // From the prompt before one entry to the end of the reply to another. Entries are counted from
    // 1, and 0 is the opening. Any that it never read are left out.
    Excerpt excerpt(std::size_t first, std::size_t last) const;
};

// How a typed line stands in a screen.
std::string echoOf(const std::string& line);

// The heading, and then at most so many lines, which are safe to print. Each has a bar before it.
std::string quoted(const Excerpt& excerpt, std::size_t mostLines, std::size_t mostColumns = 160);

}  // namespace course
