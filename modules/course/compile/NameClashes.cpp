#include "course/compile/NameClashes.h"

#include "core/Errors.h"

namespace course {
namespace {

// `nm` prints a line with each object's name, and then lines that end in a kind and a symbol.
Strings clashesIn(const std::string& table) {
    Strings ours;
    Strings clashes;
    bool isOurObject = false;
    for (const std::string& line : linesOf(table)) {
        const Strings words = gridgames::split(line, " ");
        if (words.size() == 1) {
            isOurObject = isAmong(line, {"harness.o:", "traps.o:"});
        } else if (words.size() > 1 && isOurObject) {
            ours.push_back(replaced(replaced(words.back(), "__wrap_", ""), "__imp_", ""));
        } else if (words.size() == 3 && has("BDR", words[1]) && isAmong(words[2], ours) &&
                   !isAmong(words[2], clashes)) {
            clashes.push_back(words[2]);
        }
    }
    return clashes;
}

}  // namespace

void renameClashingVariables(const Strings& objects, const BuildFolder& folder) {
    try {
        Strings options;
        for (const std::string& name :
             clashesIn(folder.runTool("nm", joined({{"-g", "harness.o", "traps.o"}, objects})))) {
            options.push_back("--redefine-sym=" + name + "=students_" + name);
        }
        for (const std::string& object : options.empty() ? Strings() : objects) {
            folder.runTool("objcopy", joined({options, {object}}));
        }
    } catch (const gridgames::IoError&) {
        // Without those tools, all but the rare program with such a name can still be marked.
    }
}

}  // namespace course
