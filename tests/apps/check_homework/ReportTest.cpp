#include "check_homework/report/Report.h"

#include "check_homework/report/ClassReport.h"
#include "support/Helpers.h"

namespace checker {
namespace {

using namespace gridgames;

Examination oneOfEach() {
    return {{{"One.", Verdict::Passed, ""},
             {"Two.", Verdict::Failed, "It said \"a\\b\" \x1B[2J \xE9.\nHint: Look."},
             {"Three.", Verdict::Skipped, "This waits for: Two."},
             {"Four.", Verdict::Unchecked, "Nobody knows."}},
            {"Some advice."}};
}

TEST(Report, ShowsEachVerdictAndKeepsAStudentsTextHarmless) {
    EXPECT_THAT(reportAsText(oneOfEach(), "a\x1B.cpp"),
                StartsWith("Homework 3: a?.cpp\n\n"
                           "  ok       One.\n"
                           "  FAILED   Two.\n\n"
                           "      It said \"a\\b\" ?[2J é.\n"
                           "      Hint: Look.\n\n"
                           "  skipped  Three.\n"
                           "  could not check: Four.\n"
                           "      Nobody knows.\n\n"
                           "1 of 4 checks passed, 1 failed, 1 skipped, 1 could not be checked.\n"
                           "Mend this first: Two.\n\n"
                           "Advice, which fails no check but may explain a failure:\n"
                           "  Some advice.\n\n"
                           "Only a person can judge:\n"));
}

TEST(Report, EscapesJsonAndPutsNoPointOnWhatWasNotChecked) {
    EXPECT_THAT(reportAsJson(oneOfEach()),
                AllOf(StartsWith(R"({"score": 1, )"),
                      HasSubstr(R"("output": "It said \"a\\b\" ?[2J é.\nHint: Look.\n")"),
                      HasSubstr(R"({"name": "Three.", "score": 0, "max_score": 1, )"),
                      HasSubstr(R"({"name": "Four.", "score": 0, "max_score": 0, )")));
}

TEST(ClassReport, KnowsCanvasNames) {
    const auto nameAndId = [](const std::string& file) {
        return studentOf(file).name + '|' + studentOf(file).canvasId;
    };
    EXPECT_EQ(nameAndId("doejane_123_4567_jd01HW3-1.cpp"), "doejane|123");
    EXPECT_EQ(nameAndId("week 9/núñezzoë_LATE_123_4567_my_1_2_HW3.cpp"), "núñezzoë|123");
    EXPECT_EQ(nameAndId("Zoë/hw_3_final.cpp"), "Zoë/hw_3_final.cpp|");
}

TEST(ClassReport, NoCellIsAFormula) {
    for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)", " =1"}) {
        EXPECT_THAT(csvRow({name, "", "a.cpp"}, oneOfEach()), StartsWith("\"'" + name + "\","));
    }
    EXPECT_EQ(csvRow({"\t=a,\"b\"\n", "12", "a.cpp"}, oneOfEach()),
              R"("?=a,""b""?",12,"a.cpp",failed,1,1,1,1,passed,failed,skipped,could not check)"
              "\r\n");
}

TEST(ClassReport, ListsTheCommonestFaultFirst) {
    ClassTally tally;
    tally.add({{{"A.", Verdict::Passed, ""}}, {}});
    EXPECT_EQ(tally.overall(), Verdict::Passed);
    tally.add({{{"A.", Verdict::Unchecked, ""}}, {}});
    EXPECT_EQ(tally.overall(), Verdict::Unchecked);
    tally.add({{{"A.", Verdict::Failed, ""}, {"Two.", Verdict::Failed, ""}}, {}});
    tally.add(oneOfEach());
    EXPECT_EQ(tally.overall(), Verdict::Failed);
    EXPECT_EQ(tally.summary(),
              "\n4 programs: 1 passed, 2 failed, 1 could not be wholly checked.\n\n"
              "The checks that failed most often:\n     2  Two.\n     1  A.\n");
}

}  // namespace
}  // namespace checker
