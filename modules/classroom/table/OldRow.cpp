#include "classroom/table/OldRow.h"

#include "classroom/csv/CsvTable.h"
#include "classroom/records/Resubmissions.h"
#include "core/internal/system/Files.h"

namespace course {
namespace {

using namespace gridgames;

Work workIn(const Cells& cells) {
    Work work;
    work.student = {cellIn(cells, heading::STUDENT),
                    withoutDecimals(cellIn(cells, heading::CANVAS_ID)),
                    withoutDecimals(cellIn(cells, heading::OTHER_ID))};
    work.file = cellIn(cells, heading::FILE_NAME);
    work.note = cellIn(cells, heading::NOTES);
    work.isLate = cellIn(cells, heading::LATE) == "yes";
    if (const std::optional<Upload> upload = uploadCalled(withSlashes(work.file))) {
        work.prefix = upload->prefix;
        work.time = upload->time;
    }
    if (const std::string design = cellIn(cells, heading::DESIGN); !design.empty()) {
        work.documents = design == "missing" ? "" : "unread";
    }
    return work;
}

CheckResult resultWorth(double points, Verdict verdict, const std::string& detail = "") {
    CheckResult result = {{}, verdict, detail};
    result.rule.points = points;
    return result;
}

// The row does not say what each check was worth, so three stand for them all.
std::vector<CheckResult> resultsIn(const Cells& cells) {
    const std::optional<double> mark = parsePoints(cellIn(cells, heading::MARK));
    const std::optional<double> outOf = parsePoints(cellIn(cells, heading::OUT_OF));
    if (!mark || !outOf || *mark > *outOf) {
        return {};
    }
    // Release 1.2.0 took every point from code that did not compile, where they should wait.
    if (*mark == 0) {
        return {resultWorth(*outOf, Verdict::Manual,
                            "Nothing could be marked. Grade it again, or judge it by hand.")};
    }
    // If the column is gone, any of the rest may have waited.
    const double waiting =
        std::min(parsePoints(cellIn(cells, heading::WAITING)).value_or(*outOf), *outOf - *mark);
    return {resultWorth(*mark, Verdict::Passed),
            resultWorth(waiting, Verdict::Manual, cellIn(cells, heading::WHY)),
            resultWorth(*outOf - *mark - waiting, Verdict::Skipped)};
}

}  // namespace

std::string importRow(const Cells& cells, GradedClass& graded) {
    WorkRecord record;
    record.work = workIn(cells);
    graded.records.addStudent(record);
    const std::string sources = graded.stem + output::SOURCES + record.folder + '/';
    if (fileKind(sources) == FileKind::Folder) {
        record.work.project.emplace();
        for (const std::string& name : filesUnder(sources)) {
            record.work.project->texts[name] = readFile(sources + name);
        }
    }
    record.report = bytesIfAny(graded.stem + output::FEEDBACK + feedbackNameOf(record));
    // If it is only the records that were lost, the report starts with a final mark.
    const std::string page = graded.stem + output::PAGES + record.folder + ".html";
    if (fileKind(page) == FileKind::Ordinary && has(record.report, "\n\n")) {
        record.report.erase(0, record.report.find("\n\n") + 2);
    }
    record.submittedCode = recordOf(record.work).submittedCode;
    record.isImported = true;
    record.scorecard.results = resultsIn(cells);
    record.scorecard.note = record.work.note;
    graded.records.add(record);
    return record.key;
}

}  // namespace course
