#include "course/pack/Placeholders.h"

#include <ctime>

#include "core/internal/Unicode.h"
#include "course/system/Strings.h"

namespace course {

using namespace gridgames;

int firstPlaceholderLine(const std::string& text) {
    int number = 0;
    for (const std::string& line : linesOf(text)) {
        ++number;
        if (hasAny(line, {"(EDIT", "// EDIT", "// TASK ", "// STEP "})) {
            return number;
        }
    }
    return 0;
}

static std::string lineStarting(const std::string& source, const std::string& label) {
    const std::size_t start = source.find(label);
    return start == std::string::npos
               ? ""
               : source.substr(start, source.find_first_of("\r\n", start) - start);
}

bool isUnfilled(const std::string& source, const std::string& label) {
    return endsWithAny(trim(lineStarting(source, label)), {"(EDIT)", "// EDIT"});
}

void fillIn(std::string& source, const std::string& label, const std::string& code) {
    if (isUnfilled(source, label) && !code.empty()) {
        // The new text starts where the old one did.
        const std::string line = lineStarting(source, label);
        const std::size_t start = line.find_first_not_of(' ', label.size());
        source.replace(source.find(label) + start, line.size() - start, code);
    }
}

// A comment that ends in a backslash, or in a slash that may spell one, would swallow the next
// line.
std::string asComment(const std::string& text) {
    const std::string line = printable(trim(text));
    return endsWithAny(line, {"\\", "/"}) ? line + " ." : line;
}

// In the C++11 of the course, two question marks and a third character can mean another character.
std::string asStringConstant(const std::string& text) {
    std::string constant = "\"";
    for (const char character : printable(text)) {
        const bool needsBackslash =
            character == '"' || character == '\\' || (character == '?' && constant.back() == '?');
        constant += needsBackslash ? std::string{'\\', character} : std::string{character};
    }
    return constant + "\";";
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    char date[16] = {};
    std::strftime(date, sizeof date, "%Y-%m-%d", std::localtime(&now));
    return date;
}

}  // namespace course
