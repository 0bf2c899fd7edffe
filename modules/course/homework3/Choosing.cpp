#include "course/homework3/Choosing.h"

#include <algorithm>
#include <tuple>

#include "core/internal/system/Files.h"
#include "course/base/Phrases.h"

namespace course::homework3 {
namespace {

using namespace gridgames;

bool isCode(const File& file) {
    const std::string text = bytesIfAny(file.path, 200'000);
    return isUnit(file.name) || (has(text, "#include") && has(text, "main") &&
                                 !endsWithAny(file.name, {".html", ".htm", ".md", ".pdf", ".rtf",
                                                          ".doc", ".exe", ".o", ".h"}));
}

bool isAboutLava(const File& file) {
    return isCode(file) && has(lowerCase(bytesIfAny(file.path, 200'000)), "lava");
}

bool isSpare(const File& file) {
    return hasAny(lowerCase(nameOf(file.name)),
                  {"scratch", "test", "_old", "old_", "-old", "backup", "copy", "design"});
}

}  // namespace

// Two homeworks are two students', unless one is named as a spare or as a version of the other.
bool isOneStudents(const Files& files) {
    Words stems;
    int units = 0;
    int archives = 0;
    for (const File& file : files) {
        units += isUnit(file.name) ? 1 : 0;
        archives += endsWithAny(file.name, {".zip", ".rar", ".7z"}) ? 1 : 0;
        if (isUnit(file.name) && !isSpare(file) && isAboutLava(file)) {
            stems.push_back(file.name.substr(0, file.name.rfind('.')));
        }
    }
    std::sort(stems.begin(), stems.end());
    return archives <= 1 && (stems.empty() ? units <= 1 : startsWith(stems.back(), stems[0]));
}

Choice choose(const Files& files) {
    Files code;
    std::copy_if(files.begin(), files.end(), std::back_inserter(code), isCode);
    if (code.empty()) {
        return {};
    }
    const auto rankOf = [](const File& file) {
        const bool isNamedSo = has(lowerCase(file.name), "hw3");
        return std::make_tuple(isAboutLava(file) || isNamedSo, !isSpare(file), file.time,
                               isUnit(file.name), isNamedSo);
    };
    const File& best = *std::max_element(
        code.begin(), code.end(),
        [&](const File& one, const File& other) { return rankOf(one) < rankOf(other); });
    Choice choice = {projectOfOneFile(best), ""};
    if (!endsWithAny(best.name, {".cpp"})) {
        choice.note = "Its name does not end in .cpp: " + nameOf(best.name) + ". ";
    }
    for (const File& other : code) {
        choice.note += &other == &best ? "" : "Not marked: " + nameOf(other.name) + ". ";
    }
    return choice;
}

}  // namespace course::homework3
