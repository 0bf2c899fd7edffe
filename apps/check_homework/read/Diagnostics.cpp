#include "check_homework/read/Diagnostics.h"

#include <algorithm>

#include "core/internal/Text.h"

namespace checker {
namespace {

struct Translation {
    const char* sign;  // Something that the compiler's message holds.
    const char* meaning;
};

constexpr const char* NO_MAIN = "The file has no function called main.";
constexpr const char* UNDECLARED =
    "A name is used before it is declared. Check its spelling, its capitals, and that you include "
    "its header.";
constexpr const char* MISMATCH =
    "A value has another type than is needed here. Compare a call with its function's parameters.";
constexpr const char* UNUSED = "A variable is never used. Did you mean to use it, or can it go?";
constexpr const char* UNSET = "A variable is read before it has been given a value.";

// The first that fits is taken.
constexpr Translation TRANSLATIONS[] = {
    {"return-type",
     "A function can reach its end without a return. What it then gives is chance, and a newer "
     "compiler makes it crash."},
    {"-Wunused-variable", UNUSED},
    {"-Wunused-but-set", UNUSED},
    {"-Wunused-value",
     "This works out a value and then drops it. Is an = missing, or should == be =?"},
    {"uninitialized", UNSET},
    {"-Wparentheses",
     "This may not group as you think. Check for = where you mean ==, and put brackets round && "
     "inside ||."},
    {"-Wsign-compare", "An int is compared with a size, which goes wrong if the int is negative."},
    {"-Wmisleading-indentation",
     "A line is indented as if an if or a loop covered it, but there are no braces."},
    {"-Warray-bounds", "An index is outside its array."},
    {"-Wformat", "The % signs of printf or scanf do not match the values that follow."},
    {"-Wchar-subscripts", "A char is used as an index. The character '3' is not the number 3."},
    {"`main'", NO_MAIN},
    {"WinMain", NO_MAIN},
    {"undefined reference",
     "A function is declared and called, but not defined with the same name and parameters."},
    {"No such file",
     "A header is not there. Only the standard ones are on every computer, and your program must "
     "be one file."},
    {"was not declared", UNDECLARED},
    {"undeclared", UNDECLARED},
    {"does not name a type", UNDECLARED},
    {"stray",
     "There is a character that C++ does not know, such as a curly quote from a word processor."},
    {"expected '}'", "A brace is opened and never closed."},
    {"expected",
     "Something is missing here or at the end of the line before, often a semicolon or a bracket."},
    {"read-only", "Something that is const is being changed."},
    {"convert", MISMATCH},
    {"conversion", MISMATCH},
    {"no match", MISMATCH},
    {"arguments to function", "A call has more or fewer values than its function has parameters."}};

bool has(const std::string& text, const std::string& piece) {
    return text.find(piece) != std::string::npos;
}

std::string meaningOf(const std::string& message, const char* otherwise) {
    for (const Translation& translation : TRANSLATIONS) {
        if (has(message, translation.sign)) {
            return translation.meaning;
        }
    }
    return otherwise;
}

// The 12 of "homework.cpp:12:5: error: ...", or nothing if it is about no line of the student's.
std::string lineNumberIn(const std::string& line) {
    const std::vector<std::string> parts = gridgames::split(line, ":");
    return parts.size() > 2 && parts[0] == "homework.cpp" && gridgames::parseInteger(parts[1])
               ? parts[1]
               : "";
}

// The compiler quotes the student's own lines too, but indents them.
std::vector<std::string> messagesIn(const std::string& log) {
    std::vector<std::string> lines = gridgames::split(log, "\r\n");
    lines.erase(std::remove_if(lines.begin(), lines.end(),
                               [](const std::string& line) { return line[0] == ' '; }),
                lines.end());
    return lines;
}

std::string quoted(const std::string& line, std::size_t start) {
    return "\nThe compiler says: " + line.substr(start, 200);
}

}  // namespace

std::string explainError(const std::string& log) {
    for (const std::string& line : messagesIn(log)) {
        const std::size_t start = std::min(line.find("error: "), line.find("undefined reference"));
        if (start != std::string::npos) {
            const std::string number = lineNumberIn(line);
            return (number.empty() ? "" : "Line " + number + ": ") +
                   meaningOf(line.substr(start), "The compiler cannot make sense of this.") +
                   quoted(line, start);
        }
    }
    return "The compiler gave up, perhaps for lack of memory." + quoted(gridgames::trim(log), 0);
}

std::vector<std::string> explainWarnings(const std::string& log) {
    struct Kind {
        std::string meaning;
        std::string quote;
        std::vector<std::string> lines;
    };
    std::vector<Kind> kinds;
    for (const std::string& line : messagesIn(log)) {
        const std::size_t start = line.find("warning: ");
        if (start == std::string::npos || lineNumberIn(line).empty()) {
            continue;
        }
        const std::string flag = line.substr(std::min(line.rfind("[-W"), line.size()));
        const std::string meaning = meaningOf(flag, "This is allowed, but is often a mistake.");
        auto kind = std::find_if(kinds.begin(), kinds.end(),
                                 [&](const Kind& other) { return other.meaning == meaning; });
        kind = kind == kinds.end() ? kinds.insert(kind, {meaning, quoted(line, start), {}}) : kind;
        kind->lines.push_back(lineNumberIn(line));
    }
    std::vector<std::string> warnings;
    for (const Kind& kind : kinds) {
        std::string where = (kind.lines.size() == 1 ? "Line " : "Lines ") + kind.lines[0];
        for (std::size_t index = 1; index < std::min<std::size_t>(kind.lines.size(), 10); ++index) {
            where += ", " + kind.lines[index];
        }
        warnings.push_back(where + (kind.lines.size() > 10 ? " and more: " : ": ") + kind.meaning +
                           kind.quote);
    }
    return warnings;
}

}  // namespace checker
