#include "course/compile/explain/KnownMessages.h"

#include <map>

#include "course/project/Pattern.h"
#include "course/project/Project.h"
#include "course/system/Strings.h"

namespace course {
namespace {

// The last word of each declaration that stands in no bracket but the class's own.
Strings variablesOf(const SourceBlock& owner) {
    Strings variables;
    std::string declaration;
    int depth = 0;
    for (const SourceLine& line : owner.lines) {
        for (const char character : line.code + ' ') {
            if (depth == 1 && has(";,=[", {character}) && !has(declaration, "(")) {
                const Strings words = gridgames::split(declaration, " \t*&:");
                variables.push_back(words.empty() ? "" : words.back());
            }
            declaration = has(";{}", {character}) ? "" : declaration + character;
            depth += static_cast<int>(character == '{') - static_cast<int>(character == '}');
        }
    }
    return variables;
}

// What is known so far, while an entry is tried on a message. Each test may add to it.
class Matcher {
public:
    Matcher(const CompilerMessage& message, const SourceIndex& source)
        : message_(message), source_(source), place_(source.lineNamedIn(message.text)) {}

    bool holds(const std::string& key, const std::string& value) {
        using Test = bool (Matcher::*)(const std::string&);
        static const std::map<std::string, Test> tests = {
            {"when", &Matcher::messageFits},     {"line", &Matcher::lineFits},
            {"not line", &Matcher::lineDiffers}, {"other line", &Matcher::goToLine},
            {"defined", &Matcher::goToBody},     {"declared", &Matcher::goToDeclaration},
            {"class", &Matcher::isAClass},       {"clue", &Matcher::hasClue}};
        return (this->*tests.at(key))(withNames(value));
    }

    // With the first name that a pattern has found for $1, and so on.
    std::string withNames(std::string text) const {
        for (std::size_t index = 0; index < names_.size(); ++index) {
            text = replaced(text, '$' + std::to_string(index + 1), names_[index]);
        }
        return text;
    }

    const SourceLine* place() const { return place_; }

private:
    bool messageFits(const std::string& pattern) {
        return matches(pattern, message_.text + (has(pattern, "note:") ? message_.notes : ""),
                       names_);
    }

    bool lineFits(const std::string& pattern) {
        return place_ != nullptr && matches(pattern, place_->code, names_);
    }

    bool lineDiffers(const std::string& pattern) { return !lineFits(pattern); }

    bool goToFirst(const std::string& pattern, const std::vector<SourceLine>& lines) {
        for (const SourceLine& line : lines) {
            if (matches(pattern, line.code, names_)) {
                place_ = &line;
                return true;
            }
        }
        return false;
    }

    bool goToLine(const std::string& pattern) { return goToFirst(pattern, source_.lines()); }

    bool goToBody(const std::string& name) {
        const SourceBlock* const function = source_.function(name);
        return function != nullptr && goToFirst("*", function->lines);
    }

    bool goToDeclaration(const std::string& name) {
        const Strings parts = gridgames::split(name, ":");
        const SourceBlock* const owner = source_.classCalled(parts.front());
        return goToFirst(parts.back() + " (*;", owner != nullptr ? owner->lines : source_.lines());
    }

    bool isAClass(const std::string& name) { return source_.classCalled(name) != nullptr; }

    bool hasClue(const std::string& clue) {
        static const std::map<std::string, bool (Matcher::*)()> clues = {
            {"more { than }", &Matcher::isInAnUnclosedFile},
            {"more } than {", &Matcher::hasABraceTooMany},
            {"more ( than )", &Matcher::hasAnOpenBracket},
            {"in a header", &Matcher::isInAHeader},
            {"not in the project", &Matcher::isLeftOutOfTheProject},
            {"unfinished line above", &Matcher::goToUnfinishedLine},
            {"a pointer to that is wanted", &Matcher::wantsAPointer},
            {"an enum class has this name", &Matcher::isOfAnEnumClass},
            {"a type of the library", &Matcher::isOfTheLibrary},
            {"a word of C++ with capitals", &Matcher::isAKeywordWithCapitals},
            {"a variable of another class", &Matcher::isAVariableOfAnotherClass},
            {"the end of this class", &Matcher::goToEndOfClass},
            {"a class declares this function", &Matcher::goToMemberWithoutItsClass}};
        const auto test = clues.at(clue);
        return (place_ != nullptr || test == &Matcher::isInAnUnclosedFile) && (this->*test)();
    }

    // NOLINTBEGIN(readability-make-member-function-const): all the clues must have one type.
    bool hasABraceTooMany() { return source_.openBracesIn(place_->file) < 0; }
    bool isInAHeader() { return !isCppFile(place_->file); }
    bool isLeftOutOfTheProject() { return !isInAHeader() && !source_.isCompiled(place_->file); }

    bool wantsAPointer() {
        return hasAny(message_.text + message_.notes,
                      {withNames("to '$1*'"), withNames("to '$1 *'")});
    }

    bool isOfAnEnumClass() {
        for (const SourceLine& line : source_.lines()) {
            if (matches(withNames("enum class % {* $1 ,"), line.code, names_) ||
                matches(withNames("enum class % {* $1 }"), line.code, names_)) {
                return true;
            }
        }
        return false;
    }

    // Each of these three adds a name: the header, the word as it should be, or the class.
    bool isOfTheLibrary() {
        static const std::map<std::string, std::string> headers = {
            {"string", "string"},        {"vector", "vector"},        {"istream", "iostream"},
            {"ostream", "iostream"},     {"ifstream", "fstream"},     {"ofstream", "fstream"},
            {"fstream", "fstream"},      {"stringstream", "sstream"}, {"istringstream", "sstream"},
            {"ostringstream", "sstream"}};
        const auto found = headers.find(names_[0]);
        if (found != headers.end()) {
            names_.push_back(found->second);
        }
        return found != headers.end();
    }

    bool isAKeywordWithCapitals() {
        names_.push_back(gridgames::lowerCase(names_[0]));
        return names_[0] != names_[1] &&
               isAmong(names_[1],
                       gridgames::split(
                           "bool break char cin class const cout double else endl false for if "
                           "int return string switch true using void while",
                           " "));
    }

    bool isAVariableOfAnotherClass() {
        for (const SourceBlock& block : source_.blocks()) {
            const bool isItsOwn =
                place_->function == block.name || startsWith(place_->function, block.name + "::");
            if (block.isClass && !isItsOwn && isAmong(names_[0], variablesOf(block))) {
                names_.push_back(block.name);
                return true;
            }
        }
        return false;
    }

    // The compiler may notice only when it has left the student's file, and then names no line of
    // it.
    bool isInAnUnclosedFile() {
        if (place_ != nullptr) {
            return source_.openBracesIn(place_->file) > 0;
        }
        for (const SourceLine& line : source_.lines()) {
            if (source_.openBracesIn(line.file) > 0) {
                place_ = &line;
            }
        }
        return place_ != nullptr;
    }

    bool hasAnOpenBracket() {
        const SourceLine* const above = source_.lineAt(place_->file, place_->line - 1);
        int open = 0;
        for (const char character : (above != nullptr ? above->code : "") + place_->code) {
            open +=
                static_cast<int>(has("([", {character})) - static_cast<int>(has(")]", {character}));
        }
        return open > 0;
    }

    // NOLINTEND(readability-make-member-function-const)

    bool goToEndOfClass() {
        const SourceBlock* const block = source_.classCalled(place_->function);
        if (block != nullptr) {
            place_ = &block->lines.back();
        }
        return block != nullptr;
    }

    // A compiler may notice a missing semicolon only at the next word.
    bool goToUnfinishedLine() {
        const SourceLine* above = source_.lineAt(place_->file, place_->line - 1);
        while (above != nullptr && above->code.empty()) {
            above = source_.lineAt(above->file, above->line - 1);
        }
        if (above == nullptr) {
            return false;
        }
        const char last = above->code.back();
        const Strings words = gridgames::split(above->code, " (}");
        const bool opensSomething =
            words.empty() || words[0][0] == '#' || isAmong(words[0], {"if", "else", "for", "do"});
        if (opensSomething || !(isNameCharacter(last) || has(")]\"'", {last}) ||
                                endsWithAny(above->code, {"++", "--"}))) {
            return false;
        }
        place_ = above;
        return true;
    }

    // The class must also have the name that the compiler misses, if it misses one. The names
    // become those of the class and the function.
    bool goToMemberWithoutItsClass() {
        const std::string function = place_->function;
        const Strings missed = names_;
        for (const SourceBlock& block : source_.blocks()) {
            if (block.isClass && !function.empty() && goToFirst(function + " (*;", block.lines) &&
                (missed.empty() || goToFirst(missed[0], block.lines))) {
                names_ = {block.name, function};
                return goToBody(function);
            }
        }
        return false;
    }

    const CompilerMessage& message_;
    const SourceIndex& source_;
    const SourceLine* place_;
    Strings names_;
};

void addLine(const std::string& line, Explanation& entry) {
    const std::map<std::string, Severity> weights = {{"certain", Severity::Certain},
                                                     {"likely", Severity::Likely},
                                                     {"advice", Severity::Advice},
                                                     {"harmless", Severity::Harmless}};
    const std::string key = line.substr(0, line.find(':'));
    const std::string value = gridgames::trim(line.substr(line.find(':') + 1));
    if (line[0] == ' ') {
        entry.program += line.substr(4) + '\n';
    } else if (key == "says") {
        entry.says += (entry.says.empty() ? "" : " ") + value;
    } else if (key == "warning") {
        entry.isForAWarning = true;
        entry.severity = weights.at(value);
    } else if (key == "only") {
        entry.onlyWith = value;
    } else if (!entry.conditions.empty() && entry.conditions.back().key == key &&
               key != "not line") {
        entry.conditions.back().values.push_back(value);
    } else {
        entry.conditions.push_back({key, {value}});
    }
}

// An empty line ends an entry.
std::vector<Explanation> readExplanations() {
    const FileTexts files = {
#include "course/compile/explain/EmbeddedEntries.inc"
    };
    std::vector<Explanation> entries;
    for (const auto& file : files) {
        bool isInAnEntry = false;
        for (const std::string& line : linesOf(file.second)) {
            if (line.empty() || line[0] == '#') {
                isInAnEntry = false;
                continue;
            }
            if (!isInAnEntry) {
                entries.emplace_back();
                isInAnEntry = true;
            }
            addLine(line, entries.back());
        }
    }
    return entries;
}

}  // namespace

const std::vector<Explanation>& explanations() {
    static const std::vector<Explanation> entries = readExplanations();
    return entries;
}

std::optional<Mistake> explain(const CompilerMessage& message, const Explanation& explanation,
                               const SourceIndex& source) {
    Matcher matcher(message, source);
    for (const Condition& condition : explanation.conditions) {
        const auto holds = [&](const std::string& value) {
            return matcher.holds(condition.key, value);
        };
        if (std::none_of(condition.values.begin(), condition.values.end(), holds)) {
            return std::nullopt;
        }
    }
    Mistake mistake;
    mistake.what = matcher.withNames(explanation.says);
    mistake.severity = explanation.severity;
    if (matcher.place() != nullptr) {
        mistake.places = {*matcher.place()};
    }
    return mistake;
}

}  // namespace course
