#include "console/control/FileNames.h"

#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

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

std::string howToResume(const std::string& program, const std::string& fileName) {
    const char* option = fileName.compare(0, 2, "--") == 0 ? " --load=" : " --load ";
    return printable("To resume it: " + quotedForShell(program) + option +
                     quotedForShell(fileName)) +
           '\n';
}

}  // namespace gridgames
