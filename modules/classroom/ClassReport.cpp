#include "classroom/ClassReport.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "course/judge/Report.h"

namespace course {

using namespace gridgames;

std::string lineFor(const WorkRecord& record) {
    constexpr int NAME_WIDTH = 24;
    const Scorecard& scorecard = record.scorecard;
    std::string line = printable(record.work.student.name);
    line += std::string(static_cast<std::size_t>(std::max(NAME_WIDTH - screenWidth(line), 2)), ' ');
    line += record.isMarked() ? markOf(scorecard) : "No mark";
    if (scorecard.pointsWaiting() > 0) {
        line += ", with " + pointsText(scorecard.pointsWaiting()) + " more waiting on a person";
    }
    line += '.';
    const CheckResult* const urgent = scorecard.mostUrgent();
    if (urgent != nullptr && urgent->verdict == Verdict::Failed) {
        line += " First failed: " + urgent->rule.sentence;
    }
    line = trim(line + ' ' + scorecard.doubt);
    return trim(line + ' ' + printable(trim(record.message + ' ' + scorecard.note))) + '\n';
}

void ClassTally::add(const Scorecard& scorecard) {
    ++programs_[scorecard.results.empty() ? Verdict::Unchecked : scorecard.overall()];
    for (const CheckResult& result : scorecard.results) {
        if (result.verdict == Verdict::Failed) {
            ++failures_[result.rule.sentence];
        }
    }
}

int ClassTally::count(Verdict verdict) const {
    return programs_.count(verdict) == 0 ? 0 : programs_.at(verdict);
}

Verdict ClassTally::overall() const {
    return overallOf(count(Verdict::Failed), count(Verdict::Unchecked));
}

std::string ClassTally::summary() const {
    constexpr std::size_t MOST_LISTED = 10;
    const int all = count(Verdict::Passed) + count(Verdict::Failed) + count(Verdict::Unchecked);
    std::string text =
        '\n' + countOf(all, "program") + ": " + std::to_string(count(Verdict::Passed)) +
        " passed, " + std::to_string(count(Verdict::Failed)) + " failed, " +
        std::to_string(count(Verdict::Unchecked)) + " could not be wholly checked.\n";
    std::vector<std::pair<std::string, int>> faults(failures_.begin(), failures_.end());
    std::stable_sort(faults.begin(), faults.end(),
                     [](const auto& one, const auto& other) { return one.second > other.second; });
    if (!faults.empty()) {
        text += "\nThe checks that failed most often:\n";
    }
    for (std::size_t index = 0; index < std::min(faults.size(), MOST_LISTED); ++index) {
        const std::string times = std::to_string(faults[index].second);
        text += std::string(6 - std::min<std::size_t>(times.size(), 6), ' ') + times + "  " +
                faults[index].first + '\n';
    }
    return text;
}

}  // namespace course
