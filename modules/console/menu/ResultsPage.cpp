#include "console/menu/ResultsPage.h"

#include <algorithm>
#include <utility>

#include "console/live/Palette.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr std::size_t KINDS_ON_A_PAGE = 10;

std::string wonOfPlayed(const Tally& tally) {
    return tally.played == 0
               ? "-"
               : "won " + std::to_string(tally.won) + " of " + std::to_string(tally.played);
}

}  // namespace

ResultsPage::ResultsPage(const GameInfo& info, std::vector<Result> results)
    : Page(info), results_(std::move(results)) {
    for (const Result& result : results_) {
        if (result.state != GameState::Playing &&
            std::count(kinds_.begin(), kinds_.end(), result.kind) == 0) {
            kinds_.push_back(result.kind);
        }
    }
    const auto order = [](const std::string& kind) {
        return std::pair(parseInteger(kind.substr(0, kind.find(' '))), kind);
    };
    std::sort(kinds_.begin(), kinds_.end(),
              [&order](const std::string& one, const std::string& other) {
                  return order(one) < order(other);
              });
}

Next ResultsPage::take(const Key& key) {
    return {step(first_, kinds_.size(), key) ? Go::Nowhere : Go::Back};
}

Page::Text ResultsPage::text() const {
    Text page{
        {{"              On your own                    Counted apart", BOLD_INK},
         {"Kind          Played  Won   Best             Hints or undos   Played again", BOLD_INK}}};
    for (std::size_t index = first_; index < std::min(kinds_.size(), first_ + KINDS_ON_A_PAGE);
         ++index) {
        const std::string& kind = kinds_[index];
        const Tally alone = tallyOf(results_, kind, Standing::Alone);
        page.body.push_back(
            {padded(kind, 14) + padded(std::to_string(alone.played), 8) +
                 padded(std::to_string(alone.won), 6) +
                 padded(alone.best.empty() ? "-" : alone.best, 17) +
                 padded(wonOfPlayed(tallyOf(results_, kind, Standing::Helped)), 17) +
                 wonOfPlayed(tallyOf(results_, kind, Standing::Again)),
             {}});
    }
    page.body.emplace_back();
    page.add(kinds_.empty() ? "You have not finished a puzzle yet." : "");
    page.add("Daily streak: " + countOf(dailyStreak(results_, today()), "day") +
             ". Win each day's puzzle on your own to make it grow.");
    page.add(kinds_.size() > KINDS_ON_A_PAGE ? "The arrows show more. Any other key goes back."
                                             : "Press any key to go back.");
    return page;
}

}  // namespace gridgames
