#include "course/compile/explain/ExplainLog.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "course/compile/explain/KnownMessages.h"
#include "course/project/ReadSource.h"
#include "course/system/Strings.h"

namespace course {
namespace {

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
std::vector<CompilerMessage> messagesIn(const std::string& log) {
    std::vector<CompilerMessage> messages;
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
        hasError = hasError || startOfError(line) != std::string::npos;
    }
    return hasError;
}

std::string firstErrorIn(const std::string& log) {
    for (const CompilerMessage& message : messagesIn(log)) {
        if (startOfError(message.text) != std::string::npos) {
            return message.text;
        }
    }
    return "";
}

std::string explainError(const std::string& log, const SourceIndex& source) {
    for (const CompilerMessage& message : messagesIn(log)) {
        const std::size_t start = startOfError(message.text);
        if (start == std::string::npos) {
            continue;
        }
        Mistake mistake = {"the compiler cannot make sense of this.", {}};
        if (const SourceLine* const place = source.lineNamedIn(message.text)) {
            mistake.places = {*place};
        }
        // Each compiler has words of its own for such a character, so we look for ourselves.
        const std::string advice =
            mistake.places.empty() ? "" : adviceOnCharacters(mistake.places[0].text);
        if (!advice.empty()) {
            mistake.what = advice;
        } else if (const auto explained = firstExplanationOf(message, false, source)) {
            mistake = *explained;
        }
        // After a semicolon comes a guess, or the name of one of our own files.
        constexpr std::size_t LONGEST = 135;
        const std::string words =
            message.text.substr(start, message.text.find("; ", start) - start);
        return describe(mistake) + "\nThe compiler says: " + words.substr(0, LONGEST) +
               (words.size() > LONGEST ? "..." : "");
    }
    return "";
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
