#include "course/compile/explain/Diagnostics.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "course/base/Phrases.h"
#include "course/compile/explain/Source.h"

namespace course {
namespace {

struct Translation {
    const char* sign;  // Something that the compiler's message holds.
    const char* meaning;
};

constexpr const char* NO_MAIN = "There is no function called main.";
constexpr const char* UNDECLARED =
    "A name is used before it is declared. Check its spelling, its capitals, and that you include "
    "its header.";
constexpr const char* MISMATCH =
    "A value has another type than is needed here. Compare a call with its function's parameters.";
constexpr const char* UNUSED = "A variable is never used. Did you mean to use it, or can it go?";

// The first that fits is taken.
constexpr Translation TRANSLATIONS[] = {
    {"main' must return", "Write int main(), and not void main(). Its last line can be return 0;"},
    {"-Wunused-variable", UNUSED},
    {"-Wunused-but-set", UNUSED},
    {"-Wunused-value",
     "This works out a value and then drops it. Is an = missing, or should == be =?"},
    {"-Wparentheses", "This may not group as you think. Put brackets round && inside ||."},
    {"-Wsign-compare", "An int is compared with a size, which goes wrong if the int is negative."},
    {"-Wmisleading-indentation",
     "A line is indented as if an if or a loop covered it, but there are no braces."},
    {"-Warray-bounds", "An index is outside its array."},
    {"-Wformat", "The % signs of printf or scanf do not match the values that follow."},
    {"-Wchar-subscripts", "A char is used as an index. The character '3' is not the number 3."},
    {"`main'", NO_MAIN},
    {"`__real_main'", NO_MAIN},
    {"WinMain", NO_MAIN},
    {"multiple definition",
     "Two files define the same thing. Is one an old copy, or does a header hold a definition?"},
    {"undefined reference",
     "A function is declared and called, but not defined with the same name and parameters."},
    {"No such file",
     "A header is not there. Was it handed in, and is its folder among the project's?"},
    {"was not declared", UNDECLARED},
    {"undeclared", UNDECLARED},
    {"does not name a type", UNDECLARED},
    {"stray", "There is a character that C++ does not know. Type the line again."},
    {"expected '}'", "A brace is opened and never closed."},
    {"expected",
     "Something is missing here or at the end of the line before, often a semicolon or a bracket."},
    {"read-only", "Something that is const is being changed."},
    {"convert", MISMATCH},
    {"conversion", MISMATCH},
    {"no match", MISMATCH},
    {"arguments to function", "A call has more or fewer values than its function has parameters."}};

// What a compiler or a linker says when the computer lets it down.
const Words OWN_TROUBLES = {"No space left",
                            "quota exceeded",
                            "limit exceeded",
                            "File too large",
                            "Input/output error",
                            "Killed",
                            "Terminated",
                            "terminated with signal",
                            "due to signal",
                            "internal compiler error",
                            "out of memory",
                            "memory exhausted",
                            "annot allocate memory",
                            "cannot execute"};

std::string meaningOf(const std::string& message, const char* otherwise) {
    for (const Translation& translation : TRANSLATIONS) {
        if (has(message, translation.sign)) {
            return translation.meaning;
        }
    }
    return otherwise;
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

// Where the words of an error begin in a line, if it is one. Some of the linker's have no label.
std::size_t startOfError(const std::string& line) {
    return std::min({line.find("error: "), line.find("undefined reference"),
                     line.find("Undefined symbols"), line.find("multiple definition")});
}

}  // namespace

bool blamesTheSource(const std::string& log) {
    bool hasError = false;
    for (const std::string& line : messagesIn(log)) {
        // A message about a line may quote a student's variable called playerKilled.
        const bool isAboutALine = has(line, ": error: ") || has(line, ": warning: ");
        if ((hasAny(line, OWN_TROUBLES) && !(isAboutALine && has(line, "'"))) ||
            has(line, "'-std=")) {
            return false;
        }
        hasError = hasError || startOfError(line) != std::string::npos;
    }
    return hasError;
}

std::string explainError(const std::string& log, const mistakes::SourceOf& sourceOf) {
    for (const std::string& line : messagesIn(log)) {
        const std::size_t start = startOfError(line);
        if (start == std::string::npos) {
            continue;
        }
        const std::string meaning =
            meaningOf(line.substr(start), "The compiler cannot make sense of this.");
        const mistakes::Line place = mistakes::lineAt(line, sourceOf);
        if (place.file.empty()) {
            return meaning + quoted(line, start);
        }
        // Each compiler has words of its own for such a character, so we look for ourselves.
        const std::string advice = adviceOnCharacters(place.text);
        return placeOf(place) + ": " + (advice.empty() ? meaning : advice) + quoted(line, start);
    }
    return "";
}

std::vector<std::string> explainWarnings(const std::string& log,
                                         const mistakes::SourceOf& sourceOf) {
    struct Kind {
        std::string meaning;
        std::string quote;
        std::vector<std::string> lines;
    };
    std::vector<Kind> kinds;
    for (const std::string& line : messagesIn(log)) {
        const std::size_t start = line.find("warning: ");
        const mistakes::Line place = mistakes::lineAt(line, sourceOf);
        // mistakesInLog() explains these.
        if (start == std::string::npos || place.file.empty() ||
            hasAny(line,
                   {"-Wreturn-type", "uninitialized", "assignment used as", "assignment as a"})) {
            continue;
        }
        const std::string flag = line.substr(std::min(line.rfind("[-W"), line.size()));
        const std::string meaning = meaningOf(flag, "This is allowed, but is often a mistake.");
        auto kind = std::find_if(kinds.begin(), kinds.end(),
                                 [&](const Kind& other) { return other.meaning == meaning; });
        kind = kind == kinds.end() ? kinds.insert(kind, {meaning, quoted(line, start), {}}) : kind;
        kind->lines.push_back(placeOf(place));
    }
    std::vector<std::string> warnings;
    for (const Kind& kind : kinds) {
        std::string where = kind.lines[0];
        for (std::size_t index = 1; index < std::min<std::size_t>(kind.lines.size(), 4); ++index) {
            where += ", " + kind.lines[index];
        }
        warnings.push_back(where + (kind.lines.size() > 4 ? " and more: " : ": ") + kind.meaning +
                           kind.quote);
    }
    return warnings;
}

}  // namespace course
