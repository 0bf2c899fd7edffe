#include "course/judge/Report.h"

#include <algorithm>

#include "course/classroom/ClassReport.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

Outcome outcome(const char* sentence, Verdict verdict, const std::string& detail = "") {
    return {{"name", sentence, 1.5, "", ""}, verdict, detail};
}

Examination oneOfEach() {
    return {{outcome("One.", Verdict::Passed),
             outcome("Two.", Verdict::Failed, "It said \"a\\b\" \x1B[2J \xE9.\nHint: Look."),
             outcome("Three.", Verdict::Skipped, "This waits for: Two."),
             outcome("Four.", Verdict::Unchecked, "Nobody knows."), outcome("Five.", Verdict::Off)},
            {},
            {"Some advice."}};
}

Assignment homework() {
    return {"homework3", "Homework 3", "", "", true, {}};
}

TEST(Report, ShowsEachVerdictAndKeepsAStudentsTextHarmless) {
    EXPECT_THAT(reportAsText(homework(), oneOfEach(), "a\x1B.cpp"),
                StartsWith("Homework 3: a?.cpp\n\n"
                           "  ok       One.\n"
                           "  FAILED   Two.\n\n"
                           "      It said \"a\\b\" ?[2J é.\n"
                           "      Hint: Look.\n\n"
                           "  skipped  Three.\n"
                           "  could not check: Four.\n"
                           "      Nobody knows.\n\n"
                           "1 of 4 checks passed, 1 failed, 1 skipped, 1 could not be checked.\n"
                           "Mark: 1.5 of 6, with 1.5 more waiting on a person.\n\n"
                           "Advice, which fails no check but may explain a failure:\n"
                           "  Some advice.\n\n"
                           "Only a person can judge:\n"));
}

TEST(Report, PutsAMistakesLineFirstAndKeepsToOneScreen) {
    Examination examination = oneOfEach();
    examination.outcomes.push_back(
        {{NO_MISTAKES, "Last.", 1, "", ""}, Verdict::Failed, "a.cpp:3: oops."});
    examination.advice.resize(30, "More advice.");
    const std::string report = reportOnOneScreen(homework(), examination);
    EXPECT_THAT(report,
                HasSubstr("Mend this first: Last.\na.cpp:3: oops.\n\nAdvice: Some advice.\n"));
    EXPECT_LE(std::count(report.begin(), report.end(), '\n'), 21);
}

TEST(Report, EscapesJsonAndShowsNothingUncheckedAsPassed) {
    EXPECT_THAT(reportAsJson(homework(), oneOfEach()),
                AllOf(StartsWith(R"({"score": 1.5, )"),
                      HasSubstr(R"("extra_data": {"out_of": 6, "waiting": 1.5})"),
                      HasSubstr(R"("output": "It said \"a\\b\" ?[2J é.\nHint: Look.\n")"),
                      HasSubstr(R"({"name": "Three.", "score": 0, "max_score": 1.5, )"),
                      HasSubstr(R"({"name": "Four.", "score": 0, "max_score": 1.5, )"),
                      Not(HasSubstr("Five."))));
    const Outcome unpaid = {{"name", "Six.", 0, "", ""}, Verdict::Unchecked, ""};
    EXPECT_THAT(reportAsJson(homework(), {{unpaid}, {}, {}}), HasSubstr(R"("status": "failed")"));
}

TEST(ClassReport, ListsTheCommonestFaultFirst) {
    ClassTally tally;
    const auto add = [&tally](const Examination& examination) { tally.add(&examination); };
    add({{outcome("A.", Verdict::Passed)}, {}, {}});
    EXPECT_EQ(tally.overall(), Verdict::Passed);
    add({{outcome("A.", Verdict::Unchecked)}, {}, {}});
    EXPECT_EQ(tally.overall(), Verdict::Unchecked);
    add({{outcome("A.", Verdict::Failed), outcome("Two.", Verdict::Failed)}, {}, {}});
    add(oneOfEach());
    EXPECT_EQ(tally.overall(), Verdict::Failed);
    EXPECT_EQ(tally.summary(),
              "\n4 programs: 1 passed, 2 failed, 1 could not be wholly checked.\n\n"
              "The checks that failed most often:\n     2  Two.\n     1  A.\n");
}

}  // namespace
}  // namespace course
