// The details that go on our finished answers: those in Student.h, or else what the student types.
#pragma once

#include <ostream>
#include <vector>

#include "Student.h"
#include "course/pack/Placeholders.h"
#include "course/pack/Questions.h"
#include "course/system/Strings.h"

namespace course {

struct Detail {
    std::string title;     // What a question calls it.
    std::string constant;  // Its name in Student.h,
    std::string inHeader;  // and what it says there.
    std::string value;     // What goes on the copies. It is empty while it is not known.
};

inline Detail detailOf(const std::string& title, const std::string& constant,
                       const std::string& inHeader, const std::string& placeholder) {
    const bool isFilledIn = gridgames::trim(inHeader) != placeholder;
    return {title, constant, inHeader, isFilledIn ? gridgames::trim(inHeader) : ""};
}

struct StudentDetails {
    Detail name = detailOf("name", "STUDENT_NAME", gridgames::STUDENT_NAME, "Student Name");
    Detail euid = detailOf("EUID", "STUDENT_EUID", gridgames::STUDENT_EUID, "EUID");
    Detail email = detailOf("email", "STUDENT_EMAIL", gridgames::STUDENT_EMAIL, "euid@my.unt.edu");
    Detail section = detailOf("section", "STUDENT_SECTION", gridgames::STUDENT_SECTION, "Section");
    Detail login = detailOf("login", "STUDENT_LOGIN", gridgames::STUDENT_LOGIN, "cslogin");
    Detail help = detailOf("outside help", "OUTSIDE_HELP", gridgames::OUTSIDE_HELP, "None");
};

// `identity` goes into a file's name, so it must be given. The others may be left out.
inline void askForMissing(Detail& identity, const std::vector<Detail*>& others,
                          const Questions& questions, std::ostream& out) {
    if (!isPlainId(identity.value)) {
        identity.value = questions.askForId(identity.title);
    }
    std::string advice = "Press Enter for any of these that you do not have.\n";
    for (Detail* detail : others) {
        if (detail->value.empty()) {
            out << advice;
            advice.clear();
            detail->value = questions.ask(detail->title);
        }
    }
}

// For a run that cannot ask. It names all that is missing at once.
inline bool isReady(const std::string& title, const Detail& identity,
                    const std::vector<Detail>& others, std::ostream& out) {
    std::string faults;
    if (!identity.value.empty() && !isPlainId(identity.value)) {
        faults += "  " + identity.constant +
                  " in apps/Student.h goes into a file name, so it may hold only " + PLAIN_ID +
                  ": it says \"" + identity.inHeader + "\".\n";
    }
    std::vector<Detail> all = others;
    all.push_back(identity);
    for (const Detail& detail : all) {
        if (detail.value.empty()) {
            faults += "  Fill in " + detail.constant + " in apps/Student.h: it says \"" +
                      detail.inHeader + "\".\n";
        }
    }
    if (!faults.empty()) {
        out << title << ": not made.\n" << faults;
    }
    return faults.empty();
}

// The text of Student.h with these details in it, and no placeholder for any that is not known.
inline std::string filledIn(std::string header, const StudentDetails& student) {
    for (const Detail& detail : {student.name, student.euid, student.email, student.section,
                                 student.login, student.help}) {
        header = replaced(header, detail.constant + " = " + asStringConstant(detail.inHeader),
                          detail.constant + " = " + asStringConstant(detail.value));
    }
    return header;
}

}  // namespace course
