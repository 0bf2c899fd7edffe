// Plays a teacher who does random things to a class, and tests the five rules after each.
#include <gmock/gmock.h>

#include "classroom/teacher/Rules.h"
#include "core/Random.h"

namespace teacher {
namespace {

using namespace course;
using ::testing::HasSubstr;

constexpr int KILLED = 137;

class Teacher {
public:
    explicit Teacher(int seed) : random_(static_cast<std::uint32_t>(seed)) {
        for (std::size_t index = 0; index < HANDING_IN; ++index) {
            handIn(index);
        }
    }

    void play(int steps) {
        using Step = void (Teacher::*)();
        const std::vector<std::pair<const char*, Step>> all = {
            {"download", &Teacher::download},
            {"resubmission", &Teacher::resubmission},
            {"wrong download", &Teacher::wrongDownload},
            {"entry", &Teacher::entry},
            {"entry", &Teacher::entry},
            {"whole sort", &Teacher::wholeSort},
            {"partial sort", &Teacher::partialSort},
            {"copied row", &Teacher::copiedRow},
            {"deleted row", &Teacher::deletedRow},
            {"restored table", &Teacher::restoredTable},
            {"rubric", &Teacher::rubric},
            {"mending", &Teacher::mending},
            {"edit of ours", &Teacher::editOfOurs},
            {"grade book", &Teacher::gradeBook}};
        std::string history;
        for (int step = 0; step < steps && !::testing::Test::HasFailure(); ++step) {
            const auto& [name, act] = all[step == 0 ? 0 : below(all.size())];
            history += std::string(", ") + name;
            SCOPED_TRACE(history);
            table_ = desk_.open("marks.csv");
            (this->*act)();
        }
    }

private:
    // The last pupil hands in nothing.
    static constexpr std::size_t HANDING_IN = 4;

    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(random_.below(static_cast<int>(count)));
    }
    bool oneIn(std::size_t count) { return below(count) == 0; }

    Pupil& anyoneInTheTable() {
        Pupil& pupil = pupils_[below(pupils_.size())];
        return rowOf(pupil, table_) > 0 ? pupil : anyoneInTheTable();
    }
    std::string& cellOf(const Pupil& pupil, const std::string& heading) {
        return table_.at(rowOf(pupil, table_), heading);
    }

    // No two pupils ever have the same mark.
    void handIn(std::size_t index) {
        Pupil& pupil = pupils_[index];
        const double loses = static_cast<double>(3 * index + 1) + static_cast<double>(below(3)) / 4;
        pupil.uploads.push_back({++serial_, loses, oneIn(5), !pupil.canvasId.empty() && oneIn(4)});
    }

    static std::string nameOfUpload(const Pupil& pupil, const Program& program) {
        return pupil.canvasId.empty()
                   ? pupil.login + "/HW3.cpp"
                   : pupil.login + (program.isLate ? "_LATE_" : "_") + pupil.canvasId + '_' +
                         std::to_string(program.serial) + "_HW3.cpp";
    }

    // Canvas's number says which is later. Of a plain folder, the last that is given counts.
    void give(Pupil& pupil, const Program& program, const std::string& folder) {
        desk_.write(folder + '/' + nameOfUpload(pupil, program), program.text());
        const int known = pupil.result.serial();
        if (pupil.canvasId.empty() ? program.serial != known : program.serial > known) {
            pupil.result.program = program;
        }
        pupil.hasARow = true;
    }

    void download() {
        const std::string folder = "download" + std::to_string(++serial_);
        for (std::size_t index = 0; index < HANDING_IN; ++index) {
            give(pupils_[index], pupils_[index].uploads[below(pupils_[index].uploads.size())],
                 folder);
        }
        runAndTest({folder});
    }

    void resubmission() {
        const std::size_t index = below(HANDING_IN);
        handIn(index);
        Pupil& pupil = pupils_[index];
        const std::string folder = "later" + std::to_string(serial_);
        give(pupil, pupil.uploads.back(), folder);
        const std::string output = runAndTest(
            {oneIn(2) ? folder : folder + '/' + nameOfUpload(pupil, pupil.uploads.back())});
        if (pupil.canvasId.empty()) {
            EXPECT_THAT(output, HasSubstr(" replaces ")) << "Rule 4: work was replaced in silence";
        }
    }

    void wrongDownload() {
        const std::string folder = "homework4-" + std::to_string(++serial_);
        for (std::size_t index = 0; index < HANDING_IN; ++index) {
            desk_.write(folder + '/' + nameOfUpload(pupils_[index], {++serial_}),
                        "// loses 36.6\nint main() {}\n");
        }
        const FileTexts before = desk_.files();
        EXPECT_EQ(desk_.check({folder, "--csv", "marks.csv"}).status, 2)
            << "Rule 4: a wrong download was taken";
        EXPECT_TRUE(desk_.files() == before) << "Rule 4: a wrong download has changed a file";
    }

    void type(Pupil& pupil, const std::string& heading, const Points& points) {
        if (cellOf(pupil, heading) != points.text()) {
            cellOf(pupil, heading) = points.text();
            (heading == "Added by hand" ? pupil.added : pupil.ownMark) = points;
            pupil.hasTypedOverOurMark = false;
        }
    }

    // Nobody has typed these before.
    void typeNewPoints(Pupil& pupil, const Result& shown) {
        const double hundredths = ++serial_ / 100.0 - 1;
        if (oneIn(4)) {
            type(pupil, "Teacher's mark", {20 + hundredths, false, shown});
        } else {
            type(pupil, "Added by hand", {oneIn(2) ? hundredths : -hundredths, oneIn(3), shown});
        }
        pupil.remark = cellOf(pupil, "Remarks") =
            "for-" + pupil.login + ", " + std::to_string(serial_);
        pupil.remarkIsOn = shown.serial();
    }

    void entry() {
        Pupil& pupil = anyoneInTheTable();
        if (oneIn(2)) {
            typeNewPoints(pupil, pupil.result);
        } else if (oneIn(3)) {
            type(pupil, "Teacher's mark", {});
        } else {
            const std::optional<double> number = oneIn(2) ? pupil.added.number : std::nullopt;
            type(pupil, "Added by hand", {number, !pupil.added.hasOk, pupil.result});
        }
        saveAndRun();
    }

    void shuffleColumns(Sheet& sheet, std::size_t first, std::size_t end) {
        for (std::size_t row = sheet.rows.size() - 1; row > 1; --row) {
            Strings& other = sheet.rows[1 + below(row)];
            for (std::size_t column = first; column < end; ++column) {
                std::swap(sheet.rows[row][column], other[column]);
            }
        }
    }

    void wholeSort() {
        shuffleColumns(table_, 0, table_.rows[0].size());
        saveAndRun();
    }

    // The teacher runs the checker on a table that is in doubt, and then undoes the damage.
    void runInDoubt(const Sheet& damaged) {
        desk_.save("marks.csv", damaged);
        desk_.check({"--csv", "marks.csv"});
        expectNothingOfAnother(pupils_, desk_.files());
        for (Pupil& pupil : pupils_) {
            pupil.lastFinalMark.clear();
        }
        saveAndRun();
    }

    void partialSort() {
        const bool retypesTheNames = oneIn(2);
        for (Pupil& pupil : pupils_) {
            if (retypesTheNames && pupil.hasARow && !pupil.canvasId.empty()) {
                pupil.name = cellOf(pupil, "Student") = "Dear " + pupil.login;
            }
        }
        Pupil& pupil = anyoneInTheTable();
        typeNewPoints(pupil, pupil.result);
        Sheet sorted = table_;
        const std::size_t edge = 3 + below(13);
        if (oneIn(2)) {
            shuffleColumns(sorted, 0, edge);
        } else {
            shuffleColumns(sorted, edge, sorted.rows[0].size());
        }
        runInDoubt(sorted);
    }

    void copiedRow() {
        Sheet longer = table_;
        longer.rows.push_back(longer.rows[rowOf(anyoneInTheTable(), table_)]);
        const std::size_t copy = longer.rows.size() - 1;
        Pupil& absent = pupils_.back();
        const Strings cells = {absent.name, absent.canvasId, "0", "", "for-" + absent.login};
        const Strings headings = {"Student", "Canvas ID", "Teacher's mark", "Added by hand",
                                  "Remarks"};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            longer.at(copy, headings[index]) = cells[index];
        }
        if (absent.hasARow || oneIn(3)) {
            runInDoubt(longer);
            return;
        }
        longer.at(copy, "Key").clear();
        absent.hasARow = true;
        absent.ownMark.number = 0;
        absent.remark = cells.back();
        table_ = longer;
        saveAndRun();
    }

    void deletedRow() {
        table_.rows.erase(table_.rows.begin() +
                          static_cast<std::ptrdiff_t>(rowOf(anyoneInTheTable(), table_)));
        desk_.save("marks.csv", table_);
        if (oneIn(3)) {
            desk_.remove("marks.csv");
        }
        runAndTest({});
    }

    // Points that are typed in it were typed beside the marks of that time.
    void restoredTable() {
        const auto [older, pupilsThen] = backups_[below(backups_.size())];
        table_ = older;
        if (const std::size_t index = below(HANDING_IN); oneIn(2)) {
            typeNewPoints(pupils_[index], pupilsThen[index].result);
        }
        desk_.save("marks.csv", table_);
        runAndTest({});
    }

    void rubric() {
        const double factor = oneIn(2) ? 1 : 2;
        desk_.write("rubric.txt", "compiles-penalty " + pointsText(10 * factor));
        for (Pupil& pupil : pupils_) {
            pupil.result.penaltyFactor = factor;
        }
        runAndTest({"--rubric", "rubric.txt"});
    }

    void mending() {
        Pupil& pupil = pupils_[below(HANDING_IN)];
        Program& program = pupil.result.program.value();
        program.loses += 0.05;
        program.isMended = true;
        const std::string folder =
            "marks-sources/" + pupil.login + (pupil.canvasId.empty() ? "" : '_' + pupil.canvasId);
        desk_.write(folder + "/HW3.cpp", program.text());
        runAndTest({folder});
    }

    void editOfOurs() {
        Pupil& pupil = pupils_[below(HANDING_IN)];
        std::string named = "marks-pages/" + pupil.login +
                            (pupil.canvasId.empty() ? "" : '_' + pupil.canvasId) + ".html";
        edits_.push_back("edit" + std::to_string(++serial_));
        if (oneIn(2)) {
            desk_.write(named, edits_.back());
        } else {
            const bool isAMark = oneIn(2);
            named = cellOf(pupil, isAMark ? "Final mark" : "Notes") = edits_.back();
            pupil.hasTypedOverOurMark = pupil.hasTypedOverOurMark || isAMark;
        }
        EXPECT_THAT(saveAndRun(), HasSubstr(named)) << "Rule 2: an edit is not named";
    }

    // An import sets every cell that the file has, as Canvas does. A quiz is marked meanwhile.
    void gradeBook() {
        Pupil& edited = pupils_[below(pupils_.size())];
        edited.bookMark = Strings{
            "", "", "EX", "12", edited.finalMark(), pointsText(edited.result.mark())}[below(6)];
        runAndTest({}, true);
        Sheet filled = desk_.open("book-filled.csv");
        for (Pupil& pupil : pupils_) {
            pupil.quizMark = std::to_string(++serial_);
            for (std::size_t row = 1; row < filled.rows.size(); ++row) {
                if (filled.at(row, "SIS Login ID") == pupil.login) {
                    pupil.bookMark = filled.at(row, BOOK_COLUMN);
                }
            }
        }
    }

    void exportTheBook() const {
        Sheet book = {{{"Student", "ID", "SIS Login ID", "Section", "Quiz (7)", BOOK_COLUMN},
                       {"Points Possible", "", "", "", "500", "40"}}};
        for (const Pupil& pupil : pupils_) {
            const std::string number = pupil.canvasId.empty() ? "99" : pupil.canvasId;
            book.rows.push_back(
                {pupil.login + ", A", number, pupil.login, "001", pupil.quizMark, pupil.bookMark});
        }
        desk_.save("book.csv", book);
    }

    // The teacher sees only what the repeated run prints.
    Run stopAndRepeat(const Strings& arguments) {
        const Desk undisturbed;
        desk_.copyTo(undisturbed);
        const Run whole = undisturbed.check(arguments);
        Run run = desk_.check(arguments, 1 + random_.below(oneIn(2) ? 12 : 40));
        if (run.status == KILLED) {
            run = desk_.check(arguments);
        }
        EXPECT_EQ(run.status, whole.status) << "Rule 5: another exit status";
        expectTheSameEnd(desk_.files(), undisturbed.files());
        return run;
    }

    std::string saveAndRun() {
        desk_.save("marks.csv", table_);
        backups_.emplace_back(table_, pupils_);
        return runAndTest({});
    }

    std::string runAndTest(Strings arguments, bool mustFill = false) {
        const bool fills = mustFill || oneIn(3);
        append(arguments, {"--csv", "marks.csv"});
        if (fills) {
            exportTheBook();
            append(arguments, {"--gradebook", "book.csv"});
        }
        const Run run = oneIn(4) ? stopAndRepeat(arguments) : desk_.check(arguments);
        SCOPED_TRACE(run.output);
        const FileTexts files = desk_.files();
        const Sheet table = desk_.open("marks.csv");
        EXPECT_THAT(run.output, HasSubstr("has a final mark for"));
        if (fills) {
            expectOnlyEmptyCellsFilled(pupils_, desk_.open("book-filled.csv"), run.output);
        }
        expectNothingDeleted(filesOfTheLastRun_, files, edits_);
        expectEveryEntry(pupils_, table);
        expectNothingOfAnother(pupils_, files);
        expectEachChangeListed(pupils_, table, run.output);
        filesOfTheLastRun_ = files;
        backups_.emplace_back(table, pupils_);
        return run.output;
    }

    gridgames::Random random_;
    int serial_ = 100;
    Pupils pupils_ = {{"ann", "11", "ann"},
                      {"bo", "12", "bo"},
                      {"cy", "13", "cy"},
                      {"di", "", "di"},
                      {"ed", "15", "ed"}};
    Desk desk_;
    Sheet table_;  // As it is open in the spreadsheet.
    std::vector<std::pair<Sheet, Pupils>> backups_;
    Strings edits_;
    FileTexts filesOfTheLastRun_;
};

// In parts, so that several cores can share them.
class RandomTeacher : public ::testing::TestWithParam<int> {};

TEST_P(RandomTeacher, KeepsTheFiveRules) {
    constexpr int SEQUENCES = 50;
    constexpr int STEPS = 12;
    for (int seed = GetParam() * SEQUENCES; seed < (GetParam() + 1) * SEQUENCES && !HasFailure();
         ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Teacher(seed).play(STEPS);
    }
}

INSTANTIATE_TEST_SUITE_P(Part, RandomTeacher, ::testing::Range(0, 4));

}  // namespace
}  // namespace teacher
