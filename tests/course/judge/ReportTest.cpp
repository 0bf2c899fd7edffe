#include "course/judge/Report.h"

#include <algorithm>

#include "classroom/ClassReport.h"
#include "classroom/table/FinalMark.h"
#include "core/Random.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;
using testing::EndsWith;

CheckResult result(const char* sentence, Verdict verdict, const std::string& detail = "") {
    return {{"name", sentence, verdict == Verdict::Off ? 0 : 1.5, "", "Look."}, verdict, detail};
}

Scorecard oneOfEach() {
    return {{result("One.", Verdict::Passed),
             result("Two.", Verdict::Failed, "It said \"a\\b\" \x1B[2J \xE9."),
             result("Three.", Verdict::Skipped, "This waits for: Two."),
             result("Four.", Verdict::Unchecked, "Nobody knows."), result("Five.", Verdict::Off)},
            {},
            {"Some advice."}};
}

Assignment homework() {
    Assignment assignment;
    assignment.title = "Homework 3";
    return assignment;
}

TEST(Report, ShowsEachVerdictAndKeepsAStudentsTextHarmless) {
    EXPECT_THAT(reportAsText(homework(), oneOfEach(), "a\x1B.cpp"),
                StartsWith("Homework 3: a?.cpp\n\n"
                           "  ok       One.\n"
                           "  FAILED   Two. (-1.5)\n\n"
                           "      It said \"a\\b\" ?[2J é.\n"
                           "      Hint: Look.\n\n"
                           "  skipped  Three. (-1.5)\n"
                           "      This waits for: Two.\n"
                           "  could not check: Four.\n"
                           "      Nobody knows.\n\n"
                           "1 of 4 checks passed, 1 failed, 1 skipped, 1 could not be checked.\n"
                           "Mark: 1.5 of 6, and your teacher judges 1.5 more.\n\n"
                           "Advice, which fails no check but may explain a failure:\n"
                           "  Some advice.\n\n"
                           "Your teacher will judge:\n"));
}

TEST(Report, PutsAMistakesLineFirstAndKeepsToOneScreen) {
    Scorecard scorecard = oneOfEach();
    scorecard.results.push_back(
        {{NO_MISTAKES, "Last.", 1, "", ""}, Verdict::Failed, "a.cpp:3: oops."});
    scorecard.advice.resize(30, "More advice.");
    const std::string report = reportOnOneScreen(homework(), scorecard, StartedBy::F9);
    EXPECT_THAT(
        report,
        StartsWith("This check fails: \"Last.\"\na.cpp:3: oops.\n\nAdvice: Some advice.\n"));
    EXPECT_THAT(
        report,
        EndsWith("\n1 of 5 checks passed. Mark: 1.5 of 7, and your teacher judges 1.5 more.\n"
                 "Next: work on that, and press F9 again. build/report.txt lists every check.\n"));
    EXPECT_EQ(std::count(report.begin(), report.end(), '\n'), 20);
}

TEST(Report, KeepsToOneScreenWhateverTheProgramPrinted) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        Scorecard scorecard = oneOfEach();
        Excerpt& printed = scorecard.results[1].output;
        printed.heading = "It printed:";
        for (int lines = random.below(60); lines > 0; --lines) {
            printed.text += std::string(static_cast<std::size_t>(random.below(8)), 'X') + '\n';
        }
        const std::string report = reportOnOneScreen(homework(), scorecard, StartedBy::F9);
        ASSERT_LE(std::count(report.begin(), report.end(), '\n'), 20) << report;
    }
}

TEST(Report, PutsAWarningBeforeTheHint) {
    Scorecard scorecard = oneOfEach();
    scorecard.warnings = {{"remove the ;.", {{"a.cpp", 7, "if (won);", "", ""}}, Severity::Likely}};
    EXPECT_THAT(reportOnOneScreen(homework(), scorecard, StartedBy::Command),
                HasSubstr("Warning at a.cpp:7: remove the ;.\n    if (won);\nHint: Look.\n"));
}

TEST(Report, SaysPlainlyThatCodeDoesNotCompile) {
    Scorecard scorecard;
    scorecard.results = {
        {{COMPILES, "It compiles.", 2, "", ""}, Verdict::Failed, "a.cpp:3: oops."}};
    EXPECT_THAT(reportOnOneScreen(homework(), scorecard, StartedBy::F9),
                StartsWith("Your code does not compile. (-2)\na.cpp:3: oops.\n\n"
                           "No check can run. Mark: 0 of 2.\n"));
}

Scorecard ofAGameThatCouldNotBePlayed() {
    Scorecard scorecard;
    scorecard.results = {result("Grid.", Verdict::Unchecked, "No rows."),
                         result("Called.", Verdict::Failed, "Nothing calls it.")};
    scorecard.game = {"It printed:", "X\nX\n"};
    scorecard.doubt = "No whole game.";
    return scorecard;
}

TEST(Report, BeginsWithWhatKeptTheGameFromBeingPlayed) {
    Scorecard scorecard = ofAGameThatCouldNotBePlayed();
    EXPECT_THAT(reportOnOneScreen(homework(), scorecard, StartedBy::F9),
                StartsWith("No whole game.\nThis could not be checked: \"Grid.\"\nNo rows.\n"
                           "It printed:\n| X\n| X\n"));
    scorecard.results = {result("One.", Verdict::Passed)};
    EXPECT_THAT(reportOnOneScreen(homework(), scorecard, StartedBy::F9),
                AllOf(StartsWith("No whole game."), Not(HasSubstr("handin"))));
    EXPECT_EQ(scorecard.overall(), Verdict::Unchecked);
}

TEST(Report, SaysEachReasonOnce) {
    const Scorecard scorecard = {
        {result("One.", Verdict::Skipped, "Why."), result("Two.", Verdict::Passed),
         result("Three.", Verdict::Skipped, "Why.")},
        {},
        {}};
    EXPECT_THAT(
        reportAsText(homework(), scorecard, ""),
        HasSubstr("One. (-1.5)\n  skipped  Three. (-1.5)\n      Why.\n  ok       Two.\n\n"));
}

TEST(ClassReport, ARowWaitsUnlessAWholeGameWasPlayed) {
    const TempFolder folder;
    const Assignment assignment = homework();
    GradedClass graded(folder.file("marks.csv"), assignment);
    WorkRecord record;
    record.settings = MarkingSettings().digest();
    record.scorecard.results = {result("One.", Verdict::Passed)};
    record.scorecard.doubt = "No whole game.";
    const FinalMark finalMark = finalMarkOf(record, {}, graded);
    EXPECT_EQ(finalMark.text(), "");
    EXPECT_EQ(finalMark.whyItWaits, "No whole game.");
    EXPECT_THAT(lineFor(record), HasSubstr("No whole game."));
}

TEST(Report, EscapesJsonAndShowsNothingUncheckedAsPassed) {
    EXPECT_THAT(reportAsJson(homework(), oneOfEach()),
                AllOf(StartsWith(R"({"score": 1.5, )"),
                      HasSubstr(R"("extra_data": {"out_of": 6, "waiting": 1.5})"),
                      HasSubstr(R"("output": "It said \"a\\b\" ?[2J é.\nHint: Look.\n")"),
                      HasSubstr(R"({"name": "Three.", "score": 0, "max_score": 1.5, )"),
                      HasSubstr(R"({"name": "Four.", "score": 0, "max_score": 1.5, )"),
                      Not(HasSubstr("Five."))));
    const CheckResult unpaid = {{"name", "Six.", 0, "", ""}, Verdict::Unchecked, ""};
    EXPECT_THAT(reportAsJson(homework(), {{unpaid}, {}, {}}), HasSubstr(R"("status": "failed")"));
}

TEST(ClassReport, ListsTheCommonestFaultFirst) {
    ClassTally tally;
    tally.add({{result("A.", Verdict::Passed)}, {}, {}});
    EXPECT_EQ(tally.overall(), Verdict::Passed);
    tally.add({{result("A.", Verdict::Unchecked)}, {}, {}});
    EXPECT_EQ(tally.overall(), Verdict::Unchecked);
    tally.add({{result("A.", Verdict::Failed), result("Two.", Verdict::Failed)}, {}, {}});
    tally.add(oneOfEach());
    EXPECT_EQ(tally.overall(), Verdict::Failed);
    EXPECT_EQ(tally.summary(),
              "\n4 programs: 1 passed, 2 failed, 1 could not be wholly checked.\n\n"
              "The checks that failed most often:\n     2  Two.\n     1  A.\n");
}

}  // namespace
}  // namespace course
