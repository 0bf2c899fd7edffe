// Gives Handin.cmake the details in Student.h. Only a compiler reads C++ strings without mistakes.
//
//   fill_in id EDITION     prints what goes into the file name, or says what is missing and fails
//   fill_in fill EDITION   copies a source file from input to output, with its fields filled in
//
// EDITION is homework (euidHW3.cpp), project (the full zip) or workshop (the short zip).

#include <ctime>
#include <iostream>
#include <string>
#include <vector>

#include "Student.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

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

// Checks every field that the edition needs, so that one run names all that is missing.
bool isReadyFor(const std::string& edition) {
    const bool isHomework = edition == "homework";
    const bool hasId = isHomework ? isFilledIn("STUDENT_EUID", STUDENT_EUID, "EUID") &&
                                        isPlainFileName("STUDENT_EUID", STUDENT_EUID)
                                  : isFilledIn("STUDENT_LOGIN", STUDENT_LOGIN, "cslogin") &&
                                        isPlainFileName("STUDENT_LOGIN", STUDENT_LOGIN);
    if (edition == "project") {
        return hasId;
    }
    const bool name = isFilledIn("STUDENT_NAME", STUDENT_NAME, "Student Name");
    const bool help = isFilledIn("OUTSIDE_HELP", OUTSIDE_HELP, "");
    const bool email = !isHomework || isFilledIn("STUDENT_EMAIL", STUDENT_EMAIL, "euid@my.unt.edu");
    const bool section = !isHomework || isFilledIn("STUDENT_SECTION", STUDENT_SECTION, "Section");
    return hasId && name && help && email && section;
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
bool fillInSource(const std::string& edition) {
    struct Field {
        std::string start;
        std::string value;
    };
    std::vector<Field> fields = {{"// Name:         ", asComment(STUDENT_NAME)},
                                 {"// Outside help: ", asComment(OUTSIDE_HELP)}};
    if (edition == "homework") {
        fields.push_back({"// Section:      ", asComment(STUDENT_SECTION)});
        fields.push_back({"// Date:         ", today()});
        fields.push_back({"const char* const NAME = ", asStringConstant(STUDENT_NAME)});
        fields.push_back({"const char* const EUID = ", asStringConstant(STUDENT_EUID)});
        fields.push_back({"const char* const EMAIL = ", asStringConstant(STUDENT_EMAIL)});
    }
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
        std::cerr << "  The file has lost one of the lines that were marked EDIT.\n";
    }
    return filled == fields.size() && std::cout.flush();
}

}  // namespace
}  // namespace gridgames

int main(int argc, char* argv[]) {
    using namespace gridgames;
    const std::string request = argc == 3 ? argv[1] : "";
    const std::string edition = argc == 3 ? argv[2] : "";
    if (request == "id" && isReadyFor(edition)) {
        std::cout << (edition == "homework" ? STUDENT_EUID : STUDENT_LOGIN);
        return 0;
    }
    return request == "fill" && fillInSource(edition) ? 0 : 1;
}
