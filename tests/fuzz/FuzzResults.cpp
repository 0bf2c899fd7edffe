// Any file of results is refused, or is written again as it was read.

#include "Fuzz.h"
#include "console/session/Results.h"

void gridgames::tryInput(const std::string& bytes, Game& /*game*/, Mode /*mode*/) {
    const std::vector<Result> results = readResults(TextFile("results", bytes));
    const std::string text = writeResults(results);
    require(writeResults(readResults(TextFile("results", text))) == text);
    require(tallyOf(results, DAILY_KIND, Standing::Alone).won >= dailyStreak(results, {20261225}));
}
