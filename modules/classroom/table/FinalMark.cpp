#include "classroom/table/FinalMark.h"

#include "classroom/table/Columns.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// It may have a sign before it, and "ok" after it.
std::optional<double> pointsIn(const std::string& entry) {
    std::string text =
        replaced(replaced(lowerCase(entry), "\xE2\x88\x92", "-"), "\xE2\x80\x93", "-");
    if (endsWith(text, "ok")) {
        text.resize(text.size() - 2);
    }
    const double sign = text[0] == '-' ? -1 : 1;
    const std::optional<double> points =
        parsePoints(trim(text.substr(text[0] == '-' || text[0] == '+' ? 1 : 0)));
    return points ? std::optional(sign * *points) : std::nullopt;
}

std::string whatWaits(const WorkRecord& record) {
    if (!record.isMarked()) {
        return record.isImported ? "This row has no mark yet." : "There was nothing to mark.";
    }
    std::string why = record.scorecard.doubt.empty() ? "" : record.scorecard.doubt + ' ';
    for (const CheckResult& result : record.scorecard.results) {
        const bool waits =
            result.verdict == Verdict::Unchecked || result.verdict == Verdict::Manual;
        const std::string reason = replaced(result.detail, "\n", " ");
        if (waits && result.rule.points > 0 && !has(why, reason)) {
            why += reason + ' ';
        }
    }
    return trim(record.setback + ' ' + why);
}

}  // namespace

void settle(Standing& standing, const WorkRecord& record, double outOf) {
    constexpr double ROUNDING = 0.001;
    const double mark = record.scorecard.mark();
    const bool isOwn = !standing.ownMark.text.empty();
    const TypedPoints& entry = isOwn ? standing.ownMark : standing.added;
    if (entry.text.empty()) {
        if (record.isMarked() && record.scorecard.pointsWaiting() < ROUNDING &&
            record.scorecard.doubt.empty() && record.setback.empty()) {
            standing.finalMark = mark;
        } else {
            standing.why = whatWaits(record);
        }
        return;
    }
    const std::string cell = isOwn ? heading::OWN_MARK : heading::ADDED;
    const double start = isOwn ? 0 : mark;
    const std::optional<double> points = pointsIn(entry.text);
    if (entry.isStale) {
        standing.why = trim("The work or its rubric has changed since you filled in " + cell +
                            ". Change that cell, or keep it and " +
                            (endsWithAny(entry.text, {"ok"}) ? "delete the" : "type") +
                            " ok after it. " + record.setback);
        standing.needsAnotherLook = true;
    } else if (isOwn && startsWith(lowerCase(entry.text), "skip")) {
        standing.why = "You have set this row aside.";
        standing.isSetAside = true;
    } else if (!points || start + *points < -ROUNDING || start + *points > outOf + ROUNDING) {
        standing.why = cell + " is '" + entry.text + "', but must be a number from " +
                       pointsText(-start) + " to " + pointsText(outOf - start) +
                       " with at most two decimals.";
        standing.isRefused = true;
    } else {
        standing.finalMark = start + *points;
    }
}

}  // namespace course
