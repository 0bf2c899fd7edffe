#include "course/compile/Mending.h"

#include <cstdio>

#include "core/internal/Unicode.h"
#include "course/compile/explain/MistakeAtLine.h"
#include "course/project/Pattern.h"
#include "course/system/Strings.h"

namespace course {
namespace {

// The first error, with the lines after it up to the next.
Strings linesOfTheFirstError(const std::string& log) {
    Strings lines;
    for (const std::string& line : linesOf(log)) {
        const bool startsAMessage = line[0] != ' ' && hasAny(line, {"error: ", "warning: "});
        if (startsAMessage && !lines.empty()) {
            break;
        }
        if (!lines.empty() || (startsAMessage && has(line, "error: "))) {
            lines.push_back(line);
        }
    }
    return lines;
}

}  // namespace

MendedCopy::MendedCopy(const FileTexts& texts) {
    for (const auto& [name, text] : texts) {
        lines_[name] = linesOf(text);
    }
}

FileTexts MendedCopy::texts() const {
    FileTexts texts;
    for (const auto& [name, lines] : lines_) {
        std::string& text = texts[name];
        for (const std::string& line : lines) {
            text += line + '\n';
        }
    }
    return texts;
}

bool MendedCopy::mend(const std::string& log, const SourceIndex& source) {
    const Strings lines = linesOfTheFirstError(log);
    for (const std::string& line : lines) {
        if (startsWith(line, "fix-it:\"")) {
            return applyFixIt(line, source);
        }
    }
    const SourceLine* const place = lines.empty() ? nullptr : source.lineNamedIn(lines[0]);
    if (place == nullptr) {
        return false;
    }
    if (hasAny(lines[0], {"may not be defined in a return type", "defined in the result type"})) {
        return endTheClassAt(*place, source);
    }
    if (hasAny(lines[0], {"assignment of read-only location", "read-only variable is not"})) {
        return letTheArraysChange(*place, source);
    }
    // For half the semicolons that are left out, GCC says only which word it did not expect.
    Strings names;
    return matches("error: expected * before", lines[0], names) &&
           addSemicolonBefore(*place, source);
}

std::string& MendedCopy::textOf(const SourceLine& place) {
    return lines_[place.file][static_cast<std::size_t>(place.line - 1)];
}

// It reads like fix-it:"student/Board.h":{15:2-15:2}:";", with bytes counted from 1.
bool MendedCopy::applyFixIt(const std::string& line, const SourceIndex& source) {
    const std::size_t nameStart = line.find('"') + 1;
    const std::size_t nameEnd = line.find("\":{");
    const std::size_t textStart = line.find("}:\"");
    int number = 0;
    int lastNumber = 0;
    unsigned from = 0;
    unsigned to = 0;
    if (nameEnd == std::string::npos || textStart == std::string::npos ||
        std::sscanf(line.c_str() + nameEnd, "\":{%d:%u-%d:%u", &number, &from, &lastNumber, &to) !=
            4) {
        return false;
    }
    const SourceLine* const place = source.lineNamedIn(line.substr(nameStart, nameEnd - nameStart) +
                                                       ':' + std::to_string(number));
    if (place == nullptr || lastNumber != number || from == 0 || to < from) {
        return false;
    }
    std::string& text = textOf(*place);
    // The compiler does not count a byte order mark.
    if (startsWith(text, gridgames::BYTE_ORDER_MARK)) {
        text = replaced(text, gridgames::BYTE_ORDER_MARK, "");
    }
    if (to - 1 > text.size()) {
        return false;
    }
    const std::string quoted = line.substr(textStart + 3, line.size() - textStart - 4);
    const std::string fresh = replaced(replaced(quoted, "\\n", "\n"), "\\\"", "\"");
    const std::string old = text.substr(from - 1, to - from);
    const std::string shown = gridgames::trim(replaced(fresh, "\n", " "));
    if (old.empty()) {
        edits_.push_back(describe(*place) + ": " + shown + " was added");
    } else {
        edits_.push_back(describe(*place) + ": " + old +
                         (shown.empty() ? " was taken out" : " became " + shown));
    }
    text.replace(from - 1, to - from,
                 replaced(fresh, "\n", "\n#line " + std::to_string(number) + '\n'));
    return true;
}

// It is put at the start of this line, since the one that lacks it may end in a comment.
bool MendedCopy::addSemicolonBefore(const SourceLine& place, const SourceIndex& source) {
    const SourceLine* above = source.lineAt(place.file, place.line - 1);
    while (above != nullptr && above->code.empty()) {
        above = source.lineAt(above->file, above->line - 1);
    }
    if (above == nullptr || endsWithAny(above->code, {";", "{"})) {
        return false;
    }
    textOf(place).insert(0, ";");
    edits_.push_back(describe(above->code[0] == '#' ? place : *above) + ": ; was added");
    return true;
}

// The compiler names the class's first line. Its last may end in a comment.
bool MendedCopy::endTheClassAt(const SourceLine& place, const SourceIndex& source) {
    const SourceBlock* const block = source.classCalled(place.function);
    if (block == nullptr) {
        return false;
    }
    const SourceLine& last = block->lines.back();
    textOf(last) += "\n#line " + std::to_string(last.line) + "\n;";
    edits_.push_back(describe(last) + ": ; was added");
    return true;
}

// Homework 3's text asks for a function that takes a reference, and changes an array that is const.
// A function with no reference may be meant only to look, and so keeps its const.
bool MendedCopy::letTheArraysChange(const SourceLine& place, const SourceIndex& source) {
    bool hasChanged = false;
    std::vector<const SourceLine*> heading;
    std::string code;
    for (const SourceLine& line : source.lines()) {
        Strings names;
        if (heading.empty() && !matches("void " + place.function + " (", line.code, names)) {
            continue;
        }
        heading.push_back(&line);
        code += line.code;
        if (!has(line.code, ")")) {
            continue;
        }
        for (const SourceLine* const part : heading) {
            std::string& text = textOf(*part);
            const std::string fresh =
                replaced(replaced(text, "const char", "char"), "char const", "char");
            if (fresh != text && has(code, "&")) {
                text = fresh;
                hasChanged = true;
            }
        }
        heading.clear();
        code.clear();
    }
    if (hasChanged) {
        edits_.push_back("const was taken off the arrays of " + place.function);
    }
    return hasChanged;
}

}  // namespace course
