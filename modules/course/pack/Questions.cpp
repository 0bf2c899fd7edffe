#include "course/pack/Questions.h"

#include <istream>
#include <ostream>

#include "core/Errors.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"

namespace course {
namespace {

using namespace gridgames;

// Notepad and PowerShell put a mark before the text.
std::string answerIn(const std::string& text) {
    return trim(replaced(text.substr(0, text.find_first_of("\r\n")), BYTE_ORDER_MARK, ""));
}

}  // namespace

bool isPlainId(const std::string& text) {
    const std::string first = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    return text.find_first_of(first) == 0 &&
           text.find_first_not_of(first + "-.") == std::string::npos;
}

std::string Questions::answerFileFor(const std::string& detail) const {
    return buildFolder_ + "your-" + detail + ".txt";
}

std::string Questions::remembered(const std::string& detail) const {
    return answerIn(bytesIfAny(answerFileFor(detail)));
}

std::string Questions::readAnswerTo(const std::string& question) const {
    console_.out << question;
    console_.flush();
    std::string line;
    std::getline(console_.in, line);
    if (!console_.inIsTerminal) {
        console_.out << '\n';  // Nobody's Enter has ended the line.
    }
    return answerIn(line);
}

std::string Questions::ask(const std::string& detail) const {
    std::string answer = remembered(detail);
    if (answer.empty()) {
        answer = readAnswerTo("Your " + detail + " (it is remembered in " + answerFileFor(detail) +
                              "): ");
        writeFile(answerFileFor(detail), answer);
    } else {
        const std::string line = "Your " + detail + " is " + printable(answer) +
                                 ". To be asked again, delete " + answerFileFor(detail) + '.';
        console_.out << wrap(line, 79);
    }
    return answer;
}

std::string Questions::insistOn(
    const std::string& detail,
    const std::function<std::string(const std::string&)>& faultOf) const {
    while (true) {
        std::string answer = ask(detail);
        const std::string fault = faultOf(answer);
        if (fault.empty()) {
            return answer;
        }
        removeFile(answerFileFor(detail));
        if (answer.empty() && !console_.in) {
            throw InputError("the input ended before you gave your " + detail);
        }
        console_.out << wrap("Sorry, " + printable(fault), 79);
    }
}

std::string Questions::askForId(const std::string& detail) const {
    return insistOn(detail, [](const std::string& answer) {
        return isPlainId(answer)
                   ? ""
                   : "it goes into a file name, so it cannot be empty and may hold only " +
                         std::string(PLAIN_ID) + '.';
    });
}

std::size_t Questions::choose(const std::string& heading, const Strings& choices) const {
    while (true) {
        console_.out << heading << '\n';
        for (std::size_t index = 0; index < choices.size(); ++index) {
            console_.out << "    " << index + 1 << "  " << printable(choices[index]) << '\n';
        }
        const std::string answer =
            readAnswerTo("Type the number of the one to take (Enter for 1): ");
        for (std::size_t index = 0; index < choices.size(); ++index) {
            if (isAmong(answer, {"", std::to_string(index + 1), choices[index]})) {
                return index;
            }
        }
        console_.out << "Sorry, that is not one of the numbers.\n";
    }
}

std::string Questions::chooseAFile(const std::string& kind, const Strings& files) const {
    if (files.size() > 1) {
        return files[choose("This folder has more than one " + kind + ':', files)];
    }
    return files.empty() ? "" : files[0];
}

}  // namespace course
