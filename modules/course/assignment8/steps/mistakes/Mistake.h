// A beginner's mistake at its line, read from a record of Traps.h or from the compiler's warnings.
// The workshop's checks and check_homework both use this.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

namespace mistakes {

using Words = std::vector<std::string>;

// Gives the text of a file of the student's, and nothing for any other.
using SourceOf = std::function<std::string(const std::string& path)>;

struct Line {
    std::string file;  // Without its folder. Empty if only the function is known.
    int number;
    std::string text;
    std::string function;  // Empty if only the line is known.
};

struct Mistake {
    std::string what;         // A sentence. Empty if there is no mistake.
    std::string ending;       // As in "Your code crashed", or empty.
    std::vector<Line> lines;  // Where it happened, and then the calls that led there.
    bool isCertain;           // If not, a right program may have it too.
};

inline bool holds(const std::string& text, const std::string& piece) {
    return text.find(piece) != std::string::npos;
}

inline Words partsOf(const std::string& text, char separator) {
    Words parts;
    std::istringstream in(text);
    for (std::string part; getline(in, part, separator);) {
        parts.push_back(part.substr(0, part.find('\r')));
    }
    return parts;
}

// From text such as "C:\work\Board.cpp:41:9: ...". The file is empty unless it is the student's.
inline Line lineAt(const std::string& place, const SourceOf& sourceOf) {
    const std::size_t colon = place.find(':', 2);
    const std::string path = place.substr(0, colon);
    const int number = colon == std::string::npos ? 0 : std::atoi(place.c_str() + colon + 1);
    const Words lines = number > 0 ? partsOf(sourceOf(path), '\n') : Words();
    if (number < 1 || number > static_cast<int>(lines.size())) {
        return {"", 0, "", ""};
    }
    std::string text = lines[static_cast<std::size_t>(number - 1)];
    text.erase(0, text.find_first_not_of(" \t"));
    return {path.substr(path.find_last_of("/\\") + 1), number, text, ""};
}

// "Board::at" from "Board::at(int, int) const". Nothing for a function of ours or the library's.
inline std::string studentsFunction(const std::string& signature) {
    const std::string name = signature.substr(0, signature.find('('));
    for (const char* const sign : {"std::", "checks::", "mistakes::", "__", "operator"}) {
        if (holds(name, sign)) {
            return "";
        }
    }
    return name == signature ? "" : name;
}

// Reads the record in a program's output, if it has one. `runAddr2line` is to run that tool on the
// program, with these further arguments, and give what it prints.
inline Mistake mistakeIn(const std::string& output, const SourceOf& sourceOf,
                         const std::function<std::string(const Words&)>& runAddr2line) {
    const std::size_t start = output.rfind("[[mistake\t");
    const Words fields = partsOf(start == std::string::npos ? "" : output.substr(start), '\t');
    if (fields.size() < 6) {
        return {"", "", {}, false};
    }
    Words arguments = partsOf(partsOf(fields[5] + '\n', '\n')[0], ' ');
    arguments.insert(arguments.begin(), {"-C", "-f", "0"});  // With no address, it would wait.
#ifdef _WIN32
    arguments.insert(arguments.begin(), {"-j", ".text"});
#endif
    // It prints two lines for each address: the function, and then the file and the line.
    const Words answers = partsOf(runAddr2line(arguments), '\n');
    Mistake mistake = {fields[2], fields[1], {}, true};
    for (std::size_t index = 2; index + 1 < answers.size(); index += 2) {
        Line line = lineAt(answers[index + 1], sourceOf);
        line.function = studentsFunction(answers[index]);
        if (!line.file.empty() || !line.function.empty()) {
            mistake.lines.push_back(line);
        }
    }
    // The compiler's own word on the place is exact, and needs neither -g nor the tool.
    const Line exact = lineAt(fields[3] + ':' + fields[4], sourceOf);
    if (!exact.file.empty()) {
        mistake.lines.resize(mistake.lines.empty() ? 1 : mistake.lines.size());
        mistake.lines[0] = exact;
    }
    return mistake;
}

// Those of the compiler's warnings that most likely are mistakes. The certain ones come first.
inline std::vector<Mistake> mistakesInLog(const std::string& log, const SourceOf& sourceOf) {
    const struct {
        const char* sign;
        const char* what;
        bool isCertain;
    } KINDS[] = {
        {"within this loop", "this loop runs past the end of an array. Should <= be <?", true},
        {"no return statement", "this function must return a value, and never does.", true},
        {"is used uninitialized", "NAME is read here before it has been given a value.", true},
        {"shadows a member", "this makes a new NAME, which hides the member. Drop the type?",
         false},
        {"shadows a field", "this makes a new NAME, which hides the member. Drop the type?", false},
        {"assignment used as truth", "this condition has =, which assigns. Should it be ==?",
         false},
        {"assignment as a condition", "this condition has =, which assigns. Should it be ==?",
         false},
        {"[-Wreturn-type]", "this function may reach its end without a return.", false},
        {"uninitialized", "NAME may be read here before it has been given a value.", false}};
    std::vector<Mistake> found;
    Words messages = partsOf(log, '\n');
    for (const auto& kind : KINDS) {
        for (std::string& message : messages) {
            const Line line = lineAt(holds(message, kind.sign) ? message : "", sourceOf);
            const Words quoted = partsOf(line.file.empty() ? "" : message, '\'');
            const std::string name = quoted.size() > 2 ? quoted[1] : "a variable";
            // A parameter may well have a member's name.
            const bool isParameter = holds(message, "shadows") &&
                                     (holds(line.text, name + ',') || holds(line.text, name + ')'));
            if (line.file.empty() || isParameter || holds(message, "error: ")) {
                continue;
            }
            std::string what = kind.what;
            if (holds(what, "NAME")) {
                what.replace(what.find("NAME"), 4, name.substr(name.find_last_of(":.") + 1));
            }
            found.push_back({what, "", {line}, kind.isCertain});
            message.clear();  // So that no later kind takes it too.
        }
    }
    return found;
}

inline std::string placeOf(const Line& line) {
    return line.file.empty() ? "In " + line.function
                             : line.file + ':' + std::to_string(line.number);
}

// Whole lines, which may be longer than a window is wide.
inline std::string describe(const Mistake& mistake) {
    if (mistake.lines.empty()) {
        return "Somewhere in your code: " + mistake.what + '\n';
    }
    const auto quote = [](const Line& line) {
        return line.file.empty()
                   ? ""
                   : "    " +
                         line.text.substr(0, std::min<std::size_t>(line.text.find("  //"), 68)) +
                         '\n';
    };
    const Line& first = mistake.lines[0];
    std::string text = placeOf(first) + ": " + mistake.what + '\n' + quote(first);
    if (mistake.lines.size() > 1 && !mistake.lines[1].file.empty()) {
        text += "It was called from " + placeOf(mistake.lines[1]) + ":\n" + quote(mistake.lines[1]);
    }
    return text;
}

}  // namespace mistakes
