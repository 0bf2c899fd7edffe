#include "course/judge/Scorecard.h"

#include "classroom/Assignments.h"
#include "core/Random.h"
#include "course/judge/Report.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

void passes() {}

void fails() {
    throw Failure("Wrong.");
}

void crashes() {
    throw Failure("It crashed.", "crash");
}

void cannotTell() {
    throw Uncheckable("Nobody knows.", "first");
}

void findsTheDiskFull() {
    throw IoError("the disk is full");
}

// The two verdicts and the mark, for a rubric whose second check `needs` the first or nothing.
std::string judged(const std::vector<void (*)()>& bodies, const char* needs, bool isOff = false) {
    const Rubric rubric = {{"first", "One.", 1, "", "", 0, isOff},
                           {"second", "Two.", 2, needs, ""}};
    const Scorecard result = {
        runEachCheck(rubric, [&](std::size_t index) { bodies[index](); }), {}, {}};
    return std::string(wordFor(result.results[0].verdict)) + ", " +
           wordFor(result.results[1].verdict) + ": " + markOf(result) +
           (result.pointsWaiting() > 0 ? ", and " + pointsText(result.pointsWaiting()) + " wait"
                                       : "");
}

TEST(Scorecard, ACheckEarnsItsPointsWhateverBecameOfThoseItNeeds) {
    EXPECT_EQ(judged({fails, passes}, "first"), "failed, passed: 2 of 3");
}

TEST(Scorecard, NamesAFaultOnce) {
    EXPECT_EQ(judged({fails, fails}, ""), "failed, failed: 0 of 3");
    EXPECT_EQ(judged({fails, fails}, "first"), "failed, skipped: 0 of 3");
    EXPECT_EQ(judged({crashes, crashes}, ""), "failed, skipped: 0 of 3");
    EXPECT_EQ(judged({fails, cannotTell}, ""), "failed, skipped: 0 of 3");
}

TEST(Scorecard, AFaultThatIsAllowedForHidesNoOther) {
    EXPECT_EQ(judged({[] { throw workedAround(Failure("Swapped.")); }, fails}, "first"),
              "failed, failed: 0 of 3");
}

TEST(Scorecard, APenaltyComesOutOfTheMarkAndThenOutOfWhatWaits) {
    Scorecard result;
    result.results = {{{"first", "One.", 1, "", "", 4}, Verdict::Failed, ""},
                      {{"second", "Two.", 9, "", ""}, Verdict::Passed, ""}};
    EXPECT_EQ(markOf(result), "6 of 10");
    EXPECT_THAT(reportAsText({}, result, ""), HasSubstr("FAILED   One. (-4)"));
    EXPECT_THAT(reportAsJson({}, result), HasSubstr(R"("score": -3, "max_score": 1,)"));
    result.results[1].verdict = Verdict::Unchecked;
    EXPECT_EQ(markOf(result), "0 of 10");
    EXPECT_EQ(result.pointsWaiting(), 6);
    EXPECT_THAT(reportAsJson({}, result), HasSubstr(R"("score": 0, "max_score": 1,)"));
}

TEST(Scorecard, WithoutAWholeGameWhatCouldNotBeSeenWaits) {
    const Rubric rubric = {{"first", "One.", 1}, {"second", "Two.", 2, "first"}};
    const std::vector<CheckResult> results = runEachCheck(
        rubric, [](std::size_t /*any*/) { crashes(); }, Played::NoWholeGame);
    EXPECT_EQ(results[0].verdict, Verdict::Failed);
    EXPECT_EQ(results[1].verdict, Verdict::Unchecked);
}

TEST(Scorecard, LeavesOurOwnTroubleToAPerson) {
    EXPECT_EQ(judged({findsTheDiskFull, fails}, "first"),
              "could not check, could not check: 0 of 3, and 3 wait");
    EXPECT_EQ(judged({passes, cannotTell}, ""), "passed, could not check: 1 of 3, and 2 wait");
}

TEST(Scorecard, AFaultThatIsTurnedOffFailsNothing) {
    EXPECT_EQ(judged({fails, passes}, "first", true), "off, passed: 2 of 2");
    EXPECT_EQ(judged({fails, fails}, "first", true), "off, could not check: 0 of 2, and 2 wait");
}

// Two checks in three pass. The others fail or are in doubt, in each of the ways that there are.
void findSomething(const Rubric& rubric, Random& random) {
    const std::string& anyCheck =
        rubric[static_cast<std::size_t>(random.below(static_cast<int>(rubric.size())))].name;
    switch (random.below(15)) {
        case 0:
            throw Failure("Wrong.");
        case 1:
            throw Failure("It crashed.", "crash");
        case 2:
            throw workedAround(Failure("Swapped."));
        case 3:
            throw Uncheckable("Nobody knows.");
        case 4:
            throw Uncheckable("Nobody knows.", anyCheck);
        default:
            return;
    }
}

TEST(Scorecard, PointsAreLostOnlyThroughAFailureAndAlwaysAddUp) {
    Random random(1);
    for (std::size_t round = 0; round < 100; ++round) {
        Rubric rubric = assignments()[round % 2].rubric;
        for (Rule& rule : rubric) {
            rule.isOff = random.below(20) == 0;
            rule.penalty = random.below(10) == 0 ? 15 : rule.penalty;
        }
        Scorecard scorecard;
        scorecard.results =
            runEachCheck(rubric, [&](std::size_t /*any*/) { findSomething(rubric, random); });
        double costs = 0;
        Strings reasons;
        for (const CheckResult& result : scorecard.results) {
            costs += pointsLostBy(result);
            if (result.verdict == Verdict::Failed) {
                reasons.push_back("This cannot pass while another check fails: " +
                                  result.rule.sentence);
            }
        }
        for (const CheckResult& result : scorecard.results) {
            EXPECT_TRUE(result.verdict != Verdict::Skipped || isAmong(result.detail, reasons))
                << "round " << round << ": " << result.detail;
        }
        EXPECT_NEAR(scorecard.mark() + scorecard.pointsWaiting() + costs, scorecard.outOf(), 0.001)
            << "round " << round;
    }
}

}  // namespace
}  // namespace course
