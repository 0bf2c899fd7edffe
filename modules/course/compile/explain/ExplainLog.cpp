#include "course/compile/explain/ExplainLog.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "course/compile/explain/KnownMessages.h"
#include "course/project/ReadSource.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using Messages = std::vector<CompilerMessage>;

// What a compiler or a linker says when the computer lets it down.
const Strings OWN_TROUBLES = {"No space left",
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

// The compiler quotes the student's own lines too, but indents them.
Messages messagesIn(const std::string& log) {
    Messages messages;
    std::size_t owner = 0;  // The last error or warning.
    for (const std::string& line : gridgames::split(log, "\r\n")) {
        if (line[0] == ' ' || startsWith(line, "In file included")) {
            continue;
        }
        if (hasAny(line, {"error: ", "warning: "})) {
            owner = messages.size();
        } else if (has(line, ": note: ") && owner < messages.size()) {
            messages[owner].notes += line.substr(line.find(": note: "));
        }
        messages.push_back({line, ""});
    }
    return messages;
}

// Where the words of an error begin in a line, if it is one. Some of the linker's have no label.
std::size_t startOfError(const std::string& line) {
    return std::min({line.find("error: "), line.find("undefined reference"),
                     line.find("Undefined symbols"), line.find("multiple definition")});
}

std::optional<Mistake> firstExplanationOf(const CompilerMessage& message, bool isAWarning,
                                          const SourceIndex& source) {
    for (const Explanation& explanation : explanations()) {
        // A course's flags may make an error of any warning.
        if (explanation.isForAWarning || !isAWarning) {
            if (std::optional<Mistake> mistake = explain(message, explanation, source)) {
                return mistake;
            }
        }
    }
    return std::nullopt;
}

bool isAnError(const CompilerMessage& message) {
    return startOfError(message.text) != std::string::npos;
}

// The first of these is an error. If no entry knows it, a later one on the same line may say more.
std::optional<Mistake> explanationOf(const Messages& messages, const SourceIndex& source) {
    const SourceLine* const place = source.lineNamedIn(messages[0].text);
    // Each compiler has words of its own for such a character, so we look for ourselves.
    if (place != nullptr && !adviceOnCharacters(place->text).empty()) {
        return Mistake{adviceOnCharacters(place->text), {*place}};
    }
    for (const CompilerMessage& message : messages) {
        if (!isAnError(message)) {
            continue;
        }
        if (source.lineNamedIn(message.text) != place) {
            break;
        }
        if (std::optional<Mistake> mistake = firstExplanationOf(message, false, source)) {
            return mistake;
        }
    }
    return std::nullopt;
}

std::string shortened(const std::string& words) {
    constexpr std::size_t LONGEST = 135;
    return words.size() > LONGEST ? words.substr(0, LONGEST) + "..." : words;
}

// The first few notes and errors that are about the student's own lines, each on a new line.
std::string remarksIn(const Messages& messages, const SourceIndex& source) {
    constexpr int MOST_REMARKS = 2;
    std::string remarks;
    int count = 0;
    for (const CompilerMessage& message : messages) {
        const std::size_t start =
            std::min(message.text.find("note: "), message.text.find("error: "));
        const SourceLine* const place =
            start == std::string::npos ? nullptr : source.lineNamedIn(message.text);
        if (place != nullptr && !has(remarks, shortened(message.text.substr(start)))) {
            remarks += '\n' + describe(*place) + ": " + shortened(message.text.substr(start));
            if (++count == MOST_REMARKS) {
                break;
            }
        }
    }
    return remarks;
}

}  // namespace

bool isSourceAtFault(const std::string& log) {
    bool hasError = false;
    for (const CompilerMessage& message : messagesIn(log)) {
        // A message about a line may quote a student's variable called playerKilled.
        const std::string& line = message.text;
        const bool isAboutALine = has(line, ": error: ") || has(line, ": warning: ");
        if ((hasAny(line, OWN_TROUBLES) && !(isAboutALine && has(line, "'"))) ||
            has(line, "'-std=")) {
            return false;
        }
        hasError = hasError || isAnError(message);
    }
    return hasError;
}

std::string firstErrorIn(const std::string& log) {
    for (const CompilerMessage& message : messagesIn(log)) {
        if (isAnError(message)) {
            return message.text;
        }
    }
    return "";
}

std::string explainError(const std::string& log, const SourceIndex& source) {
    const Messages messages = messagesIn(log);
    const auto first = std::find_if(messages.begin(), messages.end(), isAnError);
    if (first == messages.end()) {
        return "";
    }
    const Messages fromTheFirst(first, messages.end());
    std::string words = first->text.substr(startOfError(first->text));
    if (const std::optional<Mistake> mistake = explanationOf(fromTheFirst, source)) {
        // After a semicolon comes a guess, or the name of one of our own files.
        words = words.substr(0, words.find("; "));
        const auto second = std::find_if(first + 1, messages.end(), isAnError);
        return describe(*mistake) + "\nThe compiler says: " + shortened(words) +
               remarksIn({first + 1, second}, source);
    }
    Mistake mistake = {shortened(words), {}};
    if (const SourceLine* const place = source.lineNamedIn(first->text)) {
        mistake.places = {*place};
    }
    return describe(mistake) + remarksIn({first + 1, messages.end()}, source);
}

std::vector<Mistake> explainWarnings(const std::string& log, const SourceIndex& source) {
    std::vector<Mistake> warnings;
    Strings said;  // A function that is compiled into several others is warned of several times.
    for (const CompilerMessage& message : messagesIn(log)) {
        const std::size_t start = message.text.find("warning: ");
        const SourceLine* const place = source.lineNamedIn(message.text);
        if (place == nullptr || has(message.text, "error: ")) {
            continue;
        }
        std::optional<Mistake> warning = firstExplanationOf(message, true, source);
        if (!warning && start != std::string::npos) {
            warning = {"this is allowed, but the compiler has a " + message.text.substr(start, 200),
                       {*place},
                       Severity::Advice};
        }
        if (warning && warning->severity != Severity::Harmless &&
            !isAmong(describe(*warning), said)) {
            said.push_back(describe(*warning));
            warnings.push_back(*warning);
        }
    }
    std::stable_sort(
        warnings.begin(), warnings.end(),
        [](const Mistake& one, const Mistake& other) { return one.severity < other.severity; });
    return warnings;
}

}  // namespace course
