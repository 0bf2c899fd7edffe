#include "course/pack/Details.h"

#include <ctime>
#include <stdexcept>

#include "course/pack/Files.h"
#include "course/pack/Text.h"

namespace packer {

bool isPlainId(const std::string& text) {
    const std::string first = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    return text.find_first_of(first) == 0 &&
           text.find_first_not_of(first + "-.") == std::string::npos;
}

static std::string noteOn(const std::string& detail, const std::string& buildFolder) {
    return buildFolder + "your-" + detail + ".txt";
}

static std::string answerIn(const std::string& line) {
    return trimmed(replaced(line, BYTE_ORDER_MARK, ""));
}

// Gives false if the input has ended.
static bool ask(const std::string& detail, const std::string& note, std::string& answer) {
    answer = exists(note) ? answerIn(readFile(note)) : "";
    if (!answer.empty()) {
        print("Your " + detail + " is " + answer + ". To be asked again, delete " + note + ".\n");
        return true;
    }
    print("Your " + detail + " (it is remembered in " + note + "): ");
    const std::string line = readLine();
    answer = answerIn(line);
    writeFile(note, answer);
    return !line.empty();
}

std::string askOnce(const std::string& detail, const std::string& buildFolder) {
    std::string answer;
    ask(detail, noteOn(detail, buildFolder), answer);
    return answer;
}

std::string askForId(const std::string& detail, const std::string& buildFolder) {
    for (std::string answer; ask(detail, noteOn(detail, buildFolder), answer);) {
        if (isPlainId(answer)) {
            return answer;
        }
        removeEntry(noteOn(detail, buildFolder));
        print("Sorry, it goes into a file name, so it cannot be empty and may hold only\n" +
              std::string(PLAIN_ID) + ".\n");
    }
    throw std::runtime_error("the input ended before you gave your " + detail);
}

size_t askToChoose(const std::string& heading, const Words& choices) {
    while (true) {
        print(heading + '\n');
        for (size_t index = 0; index < choices.size(); ++index) {
            print("    " + std::to_string(index + 1) + "  " + choices[index] + '\n');
        }
        print("Type the number of the one to hand in (Enter for 1): ");
        const std::string answer = answerIn(readLine());
        for (size_t index = 0; index < choices.size(); ++index) {
            if (isAmong(answer, {"", std::to_string(index + 1), choices[index]})) {
                return index;
            }
        }
        print("Sorry, that is not one of the numbers.\n");
    }
}

std::string askWhich(const std::string& kind, const Words& files) {
    if (files.size() > 1) {
        return files[askToChoose("This folder has more than one " + kind + ':', files)];
    }
    return files.empty() ? "" : files[0];
}

int firstMarkedLine(const std::string& text) {
    int number = 0;
    for (const std::string& line : split(text, '\n')) {
        ++number;
        if (contains(line, "(EDIT") || contains(line, "// EDIT") || contains(line, "// TASK ") ||
            contains(line, "// STEP ")) {
            return number;
        }
    }
    return 0;
}

static std::string lineStarting(const std::string& source, const std::string& label) {
    const size_t start = source.find(label);
    return start == std::string::npos
               ? ""
               : source.substr(start, source.find_first_of("\r\n", start) - start);
}

bool isUnfilled(const std::string& source, const std::string& label) {
    return endsWithAny(trimmed(lineStarting(source, label)), {"(EDIT)", "// EDIT"});
}

void fillIn(std::string& source, const std::string& label, const std::string& code) {
    if (isUnfilled(source, label) && !code.empty()) {
        // The new text starts where the old one did.
        const std::string line = lineStarting(source, label);
        const size_t start = line.find_first_not_of(' ', label.size());
        source.replace(source.find(label) + start, line.size() - start, code);
    }
}

static std::string printable(std::string text) {
    for (char& character : text) {
        character = static_cast<unsigned char>(character) < ' ' ? '?' : character;
    }
    return text;
}

// A comment that ends in a backslash, or in a slash that may spell one, would swallow the next
// line.
std::string asComment(const std::string& text) {
    std::string comment;
    for (const std::string& piece : split(text, '\n')) {
        const std::string line = printable(trimmed(piece));
        comment += (comment.empty() ? "" : "\n//               ") + line;
        comment += endsWithAny(line, {"\\", "/"}) ? " ." : "";
    }
    return comment;
}

// In the C++11 of the course, two question marks and a third character can mean another character.
std::string asStringConstant(const std::string& text) {
    std::string constant = "\"";
    for (const char character : printable(text)) {
        const bool needsBackslash =
            character == '"' || character == '\\' || (character == '?' && constant.back() == '?');
        constant += needsBackslash ? std::string{'\\', character} : std::string{character};
    }
    return constant + "\";";
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    char date[16] = {};
    std::strftime(date, sizeof date, "%Y-%m-%d", std::localtime(&now));
    return date;
}

}  // namespace packer
