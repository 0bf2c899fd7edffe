#include "classroom/table/Columns.h"

#include "course/judge/Report.h"

namespace course {
namespace {

// The columns that count a student's checks.
std::map<Verdict, std::string> headingsOfCounts() {
    return {{Verdict::Passed, "Passed"},
            {Verdict::Failed, "Failed"},
            {Verdict::Skipped, "Skipped"},
            {Verdict::Unchecked, "Could not check"}};
}

void addTheChecks(Cells& cells, const WorkRecord& record, const Rubric& rubric) {
    const Scorecard& result = record.scorecard;
    cells["Result"] = wordFor(record.isMarked() ? result.overall() : Verdict::Unchecked);
    for (const auto& [verdict, name] : headingsOfCounts()) {
        cells[name] = record.isMarked() ? std::to_string(result.count(verdict)) : "";
    }
    std::map<std::string, std::string> byName;
    for (const CheckResult& each : result.results) {
        byName[each.rule.name] = wordFor(each.verdict);
    }
    for (const Rule& rule : rubric) {
        cells[rule.sentence] = byName[rule.name];
    }
}

}  // namespace

std::string cellIn(const Cells& cells, const std::string& heading) {
    const auto found = cells.find(heading);
    return found == cells.end() ? "" : found->second;
}

// The key lies among the teacher's columns, so that a sort of only some columns takes it along.
Strings headingsFor(const Assignment& assignment) {
    using namespace heading;
    Strings headings = {STUDENT, FINAL_MARK, MARK,     WAITING,   WHY,      ADDED,
                        KEY,     REMARKS,    LATE,     NOTES,     OWN_MARK, OUT_OF,
                        DESIGN,  CANVAS_ID,  OTHER_ID, FILE_NAME, "Result"};
    for (const auto& count : headingsOfCounts()) {
        headings.push_back(count.second);
    }
    for (const Rule& rule : assignment.rubric) {
        headings.push_back(rule.sentence);
    }
    return headings;
}

Cells cellsOf(const WorkRecord& record, const RowRecord& row, const Assignment& assignment) {
    using namespace heading;
    const Work& work = record.work;
    const Scorecard& result = record.scorecard;
    Cells cells = {{STUDENT, work.student.name},
                   {CANVAS_ID, work.student.canvasId},
                   {OTHER_ID, work.student.otherId},
                   {FILE_NAME, work.file},
                   {NOTES, notesOn(record)},
                   {MARK, record.isMarked() ? pointsText(result.mark()) : ""},
                   {OUT_OF, record.isMarked() ? pointsText(result.outOf()) : ""},
                   {WAITING, record.isMarked() ? pointsText(result.pointsWaiting()) : ""},
                   {FINAL_MARK, row.finalMark},
                   {WHY, row.whyItWaits},
                   {LATE, ""},
                   {DESIGN, ""}};
    // Only Canvas says in a file's name whether it was late.
    if (!work.student.canvasId.empty()) {
        cells[LATE] = work.isLate ? "yes" : "no";
    }
    if (assignment.hasDesignDocument && work.documents) {
        cells[DESIGN] = work.documents->empty() ? "missing" : "yes";
    }
    // An imported row keeps the results that it came with.
    if (!record.isImported) {
        addTheChecks(cells, record, assignment.rubric);
    }
    for (const auto& [name, entry] : row.entries) {
        cells[name] = entry.text;
    }
    return cells;
}

std::string notesOn(const WorkRecord& record) {
    const std::string& comment = record.work.comment;
    return gridgames::trim(record.scorecard.note +
                           (comment.empty() ? "" : " The student wrote: " + comment));
}

}  // namespace course
