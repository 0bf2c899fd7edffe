#include "classroom/teacher/Rules.h"

#include <gmock/gmock.h>

namespace teacher {

using namespace course;
using ::testing::HasSubstr;

std::size_t rowOf(const Pupil& pupil, Sheet& table) {
    for (std::size_t row = 1; row < table.rows.size(); ++row) {
        if (table.at(row, "Canvas ID") == pupil.canvasId) {
            return row;
        }
    }
    return 0;
}

void expectOnlyEmptyCellsFilled(const Pupils& pupils, Sheet filled, const std::string& output) {
    std::map<std::string, std::string> expected;
    for (const Pupil& pupil : pupils) {
        const std::string mark = pupil.finalMark();
        if (!mark.empty() && pupil.bookMark.empty()) {
            expected[pupil.login] = mark;
        } else if (!mark.empty() && pupil.bookMark != mark) {
            EXPECT_THAT(output,
                        HasSubstr(pupil.name + " has " + pupil.bookMark + ", and not " + mark))
                << "Rule 1: a mark in the grade book that differs is not listed";
        }
    }
    std::map<std::string, std::string> found;
    for (std::size_t row = 1; row < filled.rows.size(); ++row) {
        found[filled.at(row, "SIS Login ID")] = filled.at(row, BOOK_COLUMN);
    }
    EXPECT_EQ(filled.rows.at(0), (Strings{"Student", "ID", "SIS Login ID", "Section", BOOK_COLUMN}))
        << "Rule 1: the copy has other columns";
    EXPECT_EQ(found, expected) << "Rule 1: the copy has other rows or marks";
}

void expectNothingDeleted(const FileTexts& before, const FileTexts& after, const Strings& edits) {
    for (const auto& [name, bytes] : before) {
        if (startsWith(name, "marks-records/") || startsWith(name, "marks-old/")) {
            EXPECT_TRUE(after.count(name) > 0 && after.at(name) == bytes)
                << "Rule 2: a record has changed: " << name;
        }
    }
    for (const std::string& edit : edits) {
        bool isKept = false;
        for (const auto& [name, bytes] : after) {
            isKept = isKept || (startsWith(name, "marks-old/") && has(bytes, edit));
        }
        EXPECT_TRUE(isKept) << "Rule 2: an edit is not in marks-old/: " << edit;
    }
}

void expectEveryEntry(const Pupils& pupils, Sheet table) {
    for (const Pupil& pupil : pupils) {
        const std::size_t row = rowOf(pupil, table);
        EXPECT_EQ(row > 0, pupil.hasARow) << "Rule 2: a row is lost: " << pupil.login;
        if (row > 0) {
            EXPECT_EQ((Strings{table.at(row, "Student"), table.at(row, "Added by hand"),
                               table.at(row, "Teacher's mark"), table.at(row, "Remarks")}),
                      (Strings{pupil.name, pupil.added.text(), pupil.ownMark.text(), pupil.remark}))
                << "Rule 2: an entry is lost";
        }
    }
}

// Each remark starts "for-LOGIN", and the name of each file for a pupil starts with their login.
void expectNothingOfAnother(const Pupils& pupils, const FileTexts& files) {
    for (const auto& [name, bytes] : files) {
        for (const Pupil& pupil : pupils) {
            if (!endsWithAny(name, {"_feedback.txt", ".html"}) || startsWith(name, "marks-old/") ||
                !startsWith(nameOf(name), pupil.login)) {
                continue;
            }
            EXPECT_EQ(has(bytes, "for-"), has(bytes, "for-" + pupil.login))
                << "Rule 3: another's remark is in " << name;
            EXPECT_FALSE(pupil.isInDoubt() && has(bytes, "for-"))
                << "Rule 3: a remark that may be another's is in " << name;
            EXPECT_EQ(has(bytes, "Final mark: "),
                      has(bytes, "Final mark: " + pupil.finalMark() + " of"))
                << "Rule 3: a mark that is not theirs is in " << name;
        }
    }
}

void expectEachChangeListed(Pupils& pupils, Sheet table, const std::string& output) {
    const auto shown = [](const std::string& mark) { return mark.empty() ? "none" : mark; };
    for (Pupil& pupil : pupils) {
        const std::size_t row = rowOf(pupil, table);
        if (row == 0) {
            continue;
        }
        const std::string mark = table.at(row, "Final mark");
        EXPECT_EQ(mark, pupil.finalMark()) << "Rule 4: a wrong final mark for " << pupil.login;
        EXPECT_NE(mark.empty(), table.at(row, "Why it waits").empty())
            << "Rule 3: a row does not say why it waits";
        if (!pupil.lastFinalMark.empty() && pupil.lastFinalMark != shown(mark)) {
            EXPECT_THAT(output, HasSubstr(pupil.name + ": " + pupil.lastFinalMark + " to " +
                                          shown(mark) + '\n'))
                << "Rule 4: a change is not listed";
        }
        pupil.lastFinalMark = shown(mark);
    }
}

void expectTheSameEnd(const FileTexts& stopped, const FileTexts& whole) {
    for (const FileTexts* const files : {&stopped, &whole}) {
        for (const auto& file : *files) {
            const std::string& name = file.first;
            EXPECT_TRUE(stopped.count(name) > 0 && whole.count(name) > 0 &&
                        stopped.at(name) == whole.at(name))
                << "Rule 5: a run that was stopped and repeated differs in " << name;
        }
    }
}

}  // namespace teacher
