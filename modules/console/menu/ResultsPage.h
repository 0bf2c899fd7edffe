/// @file
/// The table of results. Internal: not installed.
#pragma once

#include "console/menu/Page.h"
#include "console/session/Results.h"

namespace gridgames {

/// A row for each kind of puzzle that was played to the end: the daily one, then the smallest
/// first.
class ResultsPage : public Page {
public:
    /// Of these results.
    ResultsPage(const GameInfo& info, std::vector<Result> results);

private:
    Next take(const Key& key) override;
    Text text() const override;

    std::vector<Result> results_;
    std::vector<std::string> kinds_;
    std::size_t first_ = 0;
};

}  // namespace gridgames
