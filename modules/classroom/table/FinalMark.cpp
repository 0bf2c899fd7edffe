#include "classroom/table/FinalMark.h"

#include "classroom/records/Resubmissions.h"
#include "classroom/table/Columns.h"

namespace course {
namespace {

using namespace gridgames;

constexpr double ROUNDING = 0.001;

// A cell in which the teacher gives points, taken apart.
struct TypedPoints {
    std::string number;  // It may have a sign, or be empty.
    bool hasOk = false;
};

TypedPoints typedPointsIn(const std::string& cell) {
    const std::string text =
        replaced(replaced(lowerCase(cell), "\xE2\x88\x92", "-"), "\xE2\x80\x93", "-");
    const bool hasOk = startsWith(text, "ok") || endsWith(text, "ok");
    return {hasOk ? trim(replaced(text, "ok", "")) : text, hasOk};
}

std::optional<double> valueOf(const std::string& number) {
    const bool hasASign = number[0] == '-' || number[0] == '+';
    const std::optional<double> points = parsePoints(trim(number.substr(hasASign ? 1 : 0)));
    return points && number[0] == '-' ? -*points : points;
}

// Any change to the cell shows that the teacher has looked, so each entry has a second spelling. A
// spreadsheet would take "-5 ok" for a formula.
std::string howToKeep(const std::string& cell, const std::string& column) {
    const std::string number = typedPointsIn(cell).number;
    Strings spellings = {number + " ok", "ok " + number};
    if (number.empty()) {
        spellings = {"ok", "0"};
    } else if (number[0] == '-' || number[0] == '+') {
        spellings = {"ok " + number, number};
    }
    const std::string text = lowerCase(cell) == spellings[0] ? spellings[1] : spellings[0];
    return "To go on as it is, type " + text + " under " + column + '.';
}

std::string reasonsToLook(const WorkRecord& record) {
    return std::string(record.work.isLate ? "It came in late. " : "") +
           (record.isMended ? "It is a copy that you mended, at no cost for the error. " : "") +
           (record.laterWork.empty() ? "" : record.laterWork + ' ');
}

std::string whatOnlyAPersonCanJudge(const Scorecard& scorecard) {
    std::string why = scorecard.doubt.empty() ? "" : scorecard.doubt + ' ';
    for (const CheckResult& result : scorecard.results) {
        const bool waits =
            result.verdict == Verdict::Unchecked || result.verdict == Verdict::Manual;
        const std::string reason = replaced(result.detail, "\n", " ");
        if (waits && result.rule.points > 0 && !has(why, reason)) {
            why += reason + ' ';
        }
    }
    return why;
}

// Only a folder's name says that such work is the same student's, until the teacher has typed
// `points` beside it.
bool hasEntriesForReplacedWork(const WorkRecord& record, const RowRecord& row, const Entry& points,
                               const RecordFolder& records) {
    const auto isForOtherWork = [&](const Entry& entry) {
        return !entry.text.empty() && entry.typedBeside != record.number &&
               records.work(record.key, entry.typedBeside).submittedCode != record.submittedCode;
    };
    if (record.work.student.hasAnId() || (!points.text.empty() && !isForOtherWork(points))) {
        return false;
    }
    return isForOtherWork(row.entry(heading::STUDENT)) ||
           isForOtherWork(row.entry(heading::CANVAS_ID)) ||
           isForOtherWork(row.entry(heading::OTHER_ID)) ||
           isForOtherWork(row.entry(heading::REMARKS));
}

// The teacher has given no points, though they may have typed ok.
FinalMark checkersMarkOf(const WorkRecord& record, bool hasOk) {
    const Scorecard& scorecard = record.scorecard;
    const std::string reasons = reasonsToLook(record);
    if (!record.isMarked()) {
        return {RowStatus::Waits,
                record.isImported ? "This row has no mark yet." : "There was nothing to mark."};
    }
    if (scorecard.pointsWaiting() > ROUNDING || (!scorecard.doubt.empty() && !hasOk)) {
        return {RowStatus::Waits, trim(reasons + whatOnlyAPersonCanJudge(scorecard))};
    }
    if (!reasons.empty() && !hasOk) {
        return {RowStatus::NeedsOk, reasons + howToKeep("", heading::ADDED)};
    }
    return {RowStatus::Final, "", scorecard.mark()};
}

}  // namespace

FinalMark finalMarkOf(const WorkRecord& record, const RowRecord& row, GradedClass& graded) {
    const Scorecard& scorecard = record.scorecard;
    const bool isOwnMark = !row.entry(heading::OWN_MARK).text.empty();
    const std::string column = isOwnMark ? heading::OWN_MARK : heading::ADDED;
    const Entry entry = row.entry(column);
    const TypedPoints typed = typedPointsIn(entry.text);

    const double start = isOwnMark ? 0 : scorecard.mark();
    const std::optional<double> points = valueOf(typed.number);
    const bool isOutOfRange =
        points && (start + *points < -ROUNDING || start + *points > graded.outOf + ROUNDING);
    const std::string range =
        "a number from " + pointsText(-start) + " to " + pointsText(graded.outOf - start);
    const std::string advice =
        isOutOfRange ? "Type " + range + " under " + column + '.' : howToKeep(entry.text, column);

    // This comes first, since only a row in doubt has its remarks held back.
    if (hasEntriesForReplacedWork(record, row, entry, graded.records)) {
        return {RowStatus::InDoubt,
                "Other work has replaced that for which you filled in this row. If it is another "
                "student's, empty your cells. " +
                    reasonsToLook(record) + advice};
    }
    const bool hasOtherSettings =
        record.isImported ? pointsText(scorecard.outOf()) != pointsText(graded.outOf)
                          : record.settings != graded.records.lastRun().settings.digest();
    if (record.isMarked() && hasOtherSettings) {
        return {RowStatus::Waits,
                "This was marked by another rubric than the table's. Grade it again."};
    }
    if (!row.typedOver.empty()) {
        return {RowStatus::NeedsOk, "You typed " + row.typedOver +
                                        ", which is the checker's column. Put your number under "
                                        "Teacher's mark. " +
                                        advice};
    }
    if (!entry.text.empty() && entry.typedBeside != record.number &&
        !haveTheSameResult(graded.records.work(record.key, entry.typedBeside), record)) {
        return {RowStatus::NeedsOk, "The work or its mark has changed since you filled in " +
                                        column + ". " + reasonsToLook(record) + advice};
    }
    if (isOwnMark && startsWith(typed.number, "skip")) {
        return {RowStatus::SetAside, "You have set this row aside."};
    }
    if (!isOwnMark && typed.number.empty()) {
        return checkersMarkOf(record, typed.hasOk);
    }

    if (!points || isOutOfRange) {
        return {RowStatus::Refused, column + " is '" + entry.text + "', but must be " + range +
                                        " with at most two decimals."};
    }
    if (!isOwnMark && !typed.hasOk && *points > scorecard.pointsWaiting() + ROUNDING) {
        return {RowStatus::NeedsOk, "You added " + pointsText(*points) +
                                        ", but the points that wait are " +
                                        pointsText(scorecard.pointsWaiting()) + ". " + advice};
    }
    return {RowStatus::Final, "", start + *points};
}

}  // namespace course
