#include "course/compile/Portability.h"

#include <cctype>

#include "course/compile/explain/ExplainLog.h"
#include "course/project/Includes.h"
#include "course/project/Pattern.h"
#include "course/system/Strings.h"

namespace course {
namespace {

// The functions and macros of mingw.h, each of which begins a line there.
Strings functionsOfMinGw() {
    Strings functions;
    for (const std::string& line : linesOf(windowsHeaders().at("mingw.h"))) {
        if (line[0] != ' ' && !has(line, "students_") && !matches("^#define %", line, functions)) {
            matches("%(", line, functions);
        }
    }
    return functions;
}

// Gives the header or the function, or nothing.
std::string useOfWindowsIn(const SourceLine& line, const SourceIndex& source) {
    static const Strings functions = functionsOfMinGw();
    for (const std::string& header : includesIn(line.code)) {
        if (windowsHeaders().count(header) > 0) {
            return header;
        }
    }
    for (const std::string& function : functions) {
        Strings names;
        if (matches(function + " (", line.code, names) && source.function(function) == nullptr &&
            source.classCalled(line.function) == nullptr &&
            !hasAny(line.code, {'.' + function, '>' + function, ':' + function})) {
            return function;
        }
    }
    return "";
}

}  // namespace

const FileTexts& windowsHeaders() {
    static const FileTexts headers = {
#include "course/compile/EmbeddedWindowsHeaders.inc"
    };
    return headers;
}

std::optional<Mistake> firstUseOfWindows(const SourceIndex& source) {
    int openIfs = 0;
    for (const SourceLine& line : source.lines()) {
        const std::string code = replaced(line.code, " ", "");
        openIfs += static_cast<int>(startsWith(code, "#if"));
        openIfs -= static_cast<int>(startsWith(code, "#endif"));
        const std::string name = openIfs == 0 ? useOfWindowsIn(line, source) : "";
        if (!name.empty()) {
            return Mistake{"Windows has " + name +
                               ", but this assignment is graded on Linux, which does not. You "
                               "must do without it.",
                           {line}};
        }
    }
    return std::nullopt;
}

bool mayBuildOn(System system, const std::string& log, const SourceIndex& source) {
    const std::string error = firstErrorIn(log);
    const Strings headers = system == System::Windows
                                ? Strings{"curses.h", " io.h", "'io.h", "direct.h"}
                                : Strings{"curses.h", "termios.h", "sys/ioctl.h", "sys/select.h"};
    if (hasAny(error, {"No such file", "file not found"})) {
        return hasAny(error, headers);
    }
    // Our windows.h has few of the real one's names, all of which start with a capital.
    bool includesWindows = false;
    for (const SourceLine& line : source.lines()) {
        includesWindows = includesWindows || isAmong("windows.h", includesIn(line.code));
    }
    Strings names;
    const bool isUnknown = matches("'%' was not declared", error, names) ||
                           matches("'%' does not name a type", error, names) ||
                           matches("undeclared identifier '%'", error, names) ||
                           matches("unknown type name '%'", error, names);
    return system == System::Windows && includesWindows && isUnknown &&
           std::isupper(static_cast<unsigned char>(names[0][0])) != 0;
}

}  // namespace course
