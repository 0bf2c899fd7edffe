#include "core/internal/system/FileNames.h"

#include "core/internal/Unicode.h"
#include "core/internal/system/System.h"

namespace gridgames {
namespace {

bool exists(const std::string& name) {
    return fileKind(name) != FileKind::Missing;
}

// Dragging a file onto a terminal types its name in one of these ways.
std::string unquoted(std::string name) {
    const bool hasTwoEnds = name.size() >= 2 && name.front() == name.back();
    if (hasTwoEnds && (name.front() == '"' || name.front() == '\'')) {
        return name.substr(1, name.size() - 2);
    }
    for (auto at = name.find("\\ "); at != std::string::npos; at = name.find("\\ ", at)) {
        name.erase(at, 1);
    }
    return name;
}

// A shell would act on some characters. Every shell knows double quotes, so those come first.
std::string quotedForShell(const std::string& word) {
    if (word.find_first_of("$`\"!") != std::string::npos) {
        std::string quoted;
        for (const char character : word) {
            quoted += character == '\'' ? R"('\'')" : std::string{character};
        }
        return '\'' + quoted + '\'';
    }
    const bool isPlain = word.find_first_of(" \t'\\&|;<>(){}[]*?#,^") == std::string::npos;
    return isPlain ? word : '"' + word + '"';
}

}  // namespace

std::string fileMeantBy(const std::string& typed) {
    const std::string name = exists(typed) ? typed : unquoted(typed);
    const bool startsAtHome = name.compare(0, 2, "~/") == 0 || name.compare(0, 2, "~\\") == 0;
    const std::string home = startsAtHome && !exists("~") && !exists(name) ? homeFolder() : "";
    return home.empty() ? name : home + '/' + name.substr(2);
}

std::string howToResume(const std::string& program, const std::string& fileName) {
    const char* option = fileName.compare(0, 2, "--") == 0 ? " --load=" : " --load ";
    return printable("To resume it: " + quotedForShell(program) + option +
                     quotedForShell(fileName)) +
           '\n';
}

}  // namespace gridgames
