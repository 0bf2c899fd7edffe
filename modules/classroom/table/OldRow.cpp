#include "classroom/table/OldRow.h"

#include "classroom/OutputPaths.h"
#include "classroom/table/Columns.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace course {
namespace {

using namespace gridgames;

// A spreadsheet may have given it decimals.
std::string idIn(const std::string& cell) {
    const std::string plain = plainValue(cell);
    return endsWith(plain, ".") && isDigit(cell[0]) ? cell.substr(0, cell.find_first_of(".,"))
                                                    : cell;
}

Work workIn(const CsvTable& table, std::size_t row) {
    Work work;
    work.student = {table.text(row, heading::STUDENT), idIn(table.text(row, heading::CANVAS_ID)),
                    idIn(table.text(row, heading::OTHER_ID))};
    work.file = table.text(row, heading::FILE_NAME);
    work.note = table.text(row, heading::NOTES);
    work.isLate = table.text(row, heading::LATE) == "yes";
    if (const std::optional<Upload> upload = uploadCalled(withSlashes(work.file))) {
        work.prefix = upload->prefix;
        work.time = upload->time;
    }
    if (const std::string design = table.text(row, heading::DESIGN); !design.empty()) {
        work.documents = design == "missing" ? "" : SOME_DOCUMENTS;
    }
    return work;
}

CheckResult resultWorth(double points, Verdict verdict, const std::string& detail = "") {
    CheckResult result = {{}, verdict, detail};
    result.rule.points = points;
    return result;
}

// The row does not say what each check was worth, so three stand for them all.
std::vector<CheckResult> resultsIn(const CsvTable& table, std::size_t row) {
    const std::optional<double> mark = parsePoints(table.text(row, heading::MARK));
    const std::optional<double> outOf = parsePoints(table.text(row, heading::OUT_OF));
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
        std::min(parsePoints(table.text(row, heading::WAITING)).value_or(*outOf), *outOf - *mark);
    return {resultWorth(*mark, Verdict::Passed),
            resultWorth(waiting, Verdict::Manual, table.text(row, heading::WHY)),
            resultWorth(*outOf - *mark - waiting, Verdict::Skipped)};
}

}  // namespace

WorkRecord carryOver(const CsvTable& table, std::size_t row, const std::string& stem,
                     RecordFolder& records, Ledger& ledger) {
    WorkRecord record;
    record.work = workIn(table, row);
    records.addStudent(record);
    // Nobody can tell what a teacher has edited in these, so each is copied before it becomes ours.
    const auto take = [&](const std::string& name) {
        std::string bytes;
        if (fileKind(stem + name) == FileKind::Ordinary) {
            bytes = readFile(stem + name);
            const std::string copy = stem + output::OLD + name.substr(1);
            writeFile(fileKind(copy) == FileKind::Missing ? copy : backupNameFor(copy, bytes),
                      bytes);
            ledger.noteOnly(name, bytes);
        }
        return bytes;
    };
    const std::string sources = output::SOURCES + record.folder + '/';
    if (fileKind(stem + sources) == FileKind::Folder) {
        record.work.project.emplace();
        for (const std::string& name : filesUnder(stem + sources)) {
            record.work.project->texts[name] = take(sources + name);
        }
    }
    const bool hadAPage = !take(output::PAGES + record.folder + ".html").empty();
    record.report = take(output::FEEDBACK + feedbackNameOf(record));
    // If it is only the records that were lost, the feedback starts with a final mark.
    if (hadAPage && has(record.report, "\n\n")) {
        record.report.erase(0, record.report.find("\n\n") + 2);
    }
    record.cameAs = recordOf(record.work).cameAs;
    record.isImported = true;
    record.scorecard.results = resultsIn(table, row);
    record.scorecard.note = record.work.note;
    return records.keep(record);
}

}  // namespace course
