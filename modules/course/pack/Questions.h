// Asking a student for what only they know, once.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "core/internal/system/Console.h"
#include "course/system/Strings.h"

namespace course {

// Whether it can go into a file's name on every system. PLAIN_ID says the rule.
bool isPlainId(const std::string& text);
constexpr const char* PLAIN_ID = "A-Z, a-z, 0-9, '_' and, after the start, '-' and '.'";

class Questions {
public:
    // The answers are remembered in files in `buildFolder`.
    Questions(const gridgames::Console& console, std::string buildFolder)
        : console_(console), buildFolder_(std::move(buildFolder)) {}

    // Whether an earlier run has noted a detail such as "name".
    bool knows(const std::string& detail) const { return !remembered(detail).empty(); }

    // Asks for it unless it is known. The answer may be empty.
    std::string ask(const std::string& detail) const;

    // The same, until `faultOf` has nothing to say. Throws InputError if the input ends.
    std::string insistOn(const std::string& detail,
                         const std::function<std::string(const std::string&)>& faultOf) const;

    // For a login or an EUID, which must be plain.
    std::string askForId(const std::string& detail) const;

    // Lists the choices with numbers, and gives the index of the one that is typed. Enter is the
    // first.
    std::size_t choose(const std::string& heading, const Strings& choices) const;

    // Asks only if there are several files, and suggests the first. Gives nothing if there is none.
    std::string chooseAFile(const std::string& kind, const Strings& files) const;

private:
    std::string readAnswerTo(const std::string& question) const;
    std::string answerFileFor(const std::string& detail) const;
    std::string remembered(const std::string& detail) const;

    const gridgames::Console& console_;
    std::string buildFolder_;
};

}  // namespace course
