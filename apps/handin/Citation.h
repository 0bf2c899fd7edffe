// What each of our finished answers says of where it came from. A course may fail a student for a
// source that is not cited, so nothing that the student types or leaves out can remove it.
#pragma once

#include <string>

#include "core/internal/Unicode.h"
#include "course/pack/Placeholders.h"
#include "course/system/Strings.h"

namespace course {

constexpr const char* FINISHED_ANSWER_LINE =
    "Outside help: This is the finished answer that comes with Grid Games.";
constexpr const char* STARTER_LINE =
    "Outside help: This began as the starter of Grid Games, which gave the headers and main().";

// Our line, and then one for each line of the student's `help`. Each starts with `margin`, and the
// last has no line end.
inline std::string citation(const std::string& help, const std::string& margin) {
    std::string text = margin + FINISHED_ANSWER_LINE;
    for (const std::string& line : gridgames::split(help, "\r\n")) {
        text += '\n' + margin + "Other help:   " + asComment(line);
    }
    return text;
}

// The C++ source with the citation in place of the line that it came with. If it has no such line,
// the citation goes first, and what the student wrote there is kept as other help.
inline std::string withCitation(const std::string& source, const std::string& help) {
    const std::string margin = "// ";
    for (const char* const ours : {FINISHED_ANSWER_LINE, STARTER_LINE}) {
        if (has(source, margin + ours)) {
            return replaced(source, margin + ours, citation(help, margin));
        }
    }
    // A compiler takes a byte order mark only at the very start of a file.
    const std::string code = replaced(source, gridgames::BYTE_ORDER_MARK, "");
    return citation(help, margin) + "\n//\n" +
           replaced(code, "// Outside help:", "// Other help:  ");
}

}  // namespace course
