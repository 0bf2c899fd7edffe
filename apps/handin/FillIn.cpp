// Gives Handin.cmake the details in Student.h. Only a compiler reads C++ strings without mistakes.
//
//   fill_in login     prints the login, or says what Assignment 8 still needs and exits with 1
//   fill_in euid      prints the EUID, or says what Homework 3 still needs and exits with 1
//   fill_in source    copies euidHW3.cpp from input to output, with its marked fields filled in

#include <ctime>
#include <iostream>
#include <string>
#include <vector>

#include "Student.h"
#include "core/Text.h"
#include "core/Unicode.h"

namespace gridgames {
namespace {

bool isFilledIn(const char* field, const std::string& value, const char* placeholder) {
    if (trim(value).empty() || trim(value) == placeholder) {
        std::cerr << "  Fill in " << field << " in apps/Student.h: it says \"" << value << "\".\n";
        return false;
    }
    return true;
}

bool isPlainFileName(const char* field, const std::string& value) {
    const std::string allowed = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
    const bool isPlain = lowerCase(value).find_first_not_of(allowed) == std::string::npos &&
                         value[0] != '.' && value[0] != '-';
    if (!isPlain) {
        std::cerr << "  " << field
                  << " in apps/Student.h goes into a file name, so it may hold only "
                  << "A-Z, a-z, 0-9, '_' and, after the start, '-' and '.': it says \""
                  << printable(value) << "\".\n";
    }
    return isPlain;
}

bool isReadyForAssignment8() {
    return isFilledIn("STUDENT_LOGIN", STUDENT_LOGIN, "cslogin") &&
           isPlainFileName("STUDENT_LOGIN", STUDENT_LOGIN);
}

// Checks every field, so that one run names all that is missing.
bool isReadyForHomework3() {
    const bool name = isFilledIn("STUDENT_NAME", STUDENT_NAME, "Student Name");
    const bool euid = isFilledIn("STUDENT_EUID", STUDENT_EUID, "EUID") &&
                      isPlainFileName("STUDENT_EUID", STUDENT_EUID);
    const bool email = isFilledIn("STUDENT_EMAIL", STUDENT_EMAIL, "euid@my.unt.edu");
    const bool section = isFilledIn("STUDENT_SECTION", STUDENT_SECTION, "Section");
    const bool help = isFilledIn("OUTSIDE_HELP", OUTSIDE_HELP, "");
    return name && euid && email && section && help;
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

// A comment that ends in a backslash, or in a slash that may spell one, would swallow the next
// line.
std::string asComment(const std::string& text) {
    std::string comment;
    for (const std::string& piece : split(text, "\r\n")) {
        const std::string line = printable(trim(piece));
        const bool isRisky = !line.empty() && (line.back() == '\\' || line.back() == '/');
        comment += (comment.empty() ? "" : "\n//               ") + line + (isRisky ? " ." : "");
    }
    return comment;
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    char date[16] = {};
    std::strftime(date, sizeof date, "%Y-%m-%d", std::localtime(&now));
    return date;
}

// Each field is the one line that starts a certain way.
bool fillInSource() {
    struct Field {
        std::string start;
        std::string value;
    };
    const std::vector<Field> fields = {
        {"// Name:         ", asComment(STUDENT_NAME)},
        {"// Section:      ", asComment(STUDENT_SECTION)},
        {"// Date:         ", today()},
        {"// Outside help: ", asComment(OUTSIDE_HELP)},
        {"const char* const NAME = ", asStringConstant(STUDENT_NAME)},
        {"const char* const EUID = ", asStringConstant(STUDENT_EUID)},
        {"const char* const EMAIL = ", asStringConstant(STUDENT_EMAIL)}};
    std::size_t filled = 0;
    for (std::string line; std::getline(std::cin, line);) {
        for (const Field& field : fields) {
            if (line.compare(0, field.start.size(), field.start) == 0) {
                line = field.start + field.value;
                ++filled;
            }
        }
        std::cout << line << '\n';
    }
    if (filled != fields.size()) {
        std::cerr << "  apps/handin/euidHW3.cpp has lost one of the lines that were marked EDIT.\n";
    }
    return filled == fields.size() && std::cout.flush();
}

}  // namespace
}  // namespace gridgames

int main(int argc, char* argv[]) {
    using namespace gridgames;
    const std::string request = argc == 2 ? argv[1] : "";
    if (request == "login" && isReadyForAssignment8()) {
        std::cout << STUDENT_LOGIN;
        return 0;
    }
    if (request == "euid" && isReadyForHomework3()) {
        std::cout << STUDENT_EUID;
        return 0;
    }
    return request == "source" && fillInSource() ? 0 : 1;
}
