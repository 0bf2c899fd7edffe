#include "classroom/feedback/Feedback.h"

#include "classroom/feedback/WebPages.h"
#include "core/internal/Unicode.h"
#include "course/judge/Report.h"

namespace course {
namespace {

using namespace gridgames;

std::string inTheBook(double mark, double outOf, const RunRecord& run) {
    return pointsText(run.bookTotal > 0 ? mark * (run.bookTotal / outOf) : mark);
}

// What the grade book was found to have in place of the final mark, or nothing.
std::string otherMarkOf(const StudentMark& mark, double outOf, const RunRecord& run) {
    const std::string kept = cellIn(run.bookHas, mark.key);
    const std::optional<double> points = mark.finalMark.points;
    return points && !isSavedAs(inTheBook(*points, outOf, run), kept) ? kept : "";
}

// What a student is told first, on the page and in the report alike.
Strings verdictOf(const WorkRecord& record, const StudentMark& mark, double outOf,
                  const RunRecord& run) {
    const RowRecord& row = run.rows.at(mark.key);
    Strings lines = {"There is no final mark yet."};
    if (const std::string other = otherMarkOf(mark, outOf, run); !other.empty()) {
        lines = {"The grade book has " + other + " for this work."};
    } else if (const std::optional<double> points = mark.finalMark.points) {
        lines = {"Final mark: " + pointsText(*points) + " of " + pointsText(outOf)};
        if (run.bookTotal > 0) {
            lines[0] += ", which is " + inTheBook(*points, outOf, run) + " of " +
                        pointsText(run.bookTotal) + " in the grade book";
        }
        lines[0] += '.';
        const std::string added = pointsText(*points - record.scorecard.mark());
        if (!row.entry(heading::OWN_MARK).text.empty()) {
            lines.emplace_back("Your teacher gave that mark in place of the checker's.");
        } else if (added != "0") {
            lines.push_back("Points added by your teacher: " + added + '.');
        }
    }
    lines.push_back(record.isMarked() ? "The checker gave " + markOf(record.scorecard) + '.'
                                      : "The checker had nothing to mark.");
    const std::string remarks = row.entry(heading::REMARKS).text;
    if (!remarks.empty() && mark.finalMark.status != RowStatus::InDoubt) {
        append(lines, linesOf("Your teacher's remarks: " + remarks));
    }
    return lines;
}

std::string reportOf(const WorkRecord& record, const Strings& verdict) {
    std::string text;
    for (const std::string& line : verdict) {
        text += wrap(line, 79);
    }
    return text + '\n' +
           (record.report.empty() ? wrap(printable(record.scorecard.note), 79) : record.report);
}

// Canvas goes by the ID in a file's name. So a student's feedback is named after their own upload,
// even where the row that counts is for work that came by email.
std::map<std::string, Upload> uploadsByCanvasId(const RecordFolder& records) {
    std::map<std::string, Upload> uploads;
    for (const auto& outline : records.outlines()) {
        const std::optional<Upload> upload = uploadCalled(withSlashes(outline.second.work.file));
        if (upload && !upload->prefix.empty()) {
            uploads[upload->student.canvasId] = *upload;
        }
    }
    return uploads;
}

// Canvas shows the file to the student under the name that they uploaded, so it must open as that
// kind of file. Gives false if it cannot.
bool addForCanvas(const Upload& upload, const WorkRecord& record, const Strings& verdict,
                  const std::string& title, FileTexts& files) {
    const std::string& uploaded = upload.original;
    const std::string name = upload.prefix + "_feedback";
    if (endsWithAny(uploaded, {".zip"}) || has(uploaded, "/")) {
        files[name + ".zip"] = zipOf({{"feedback.html", pageOf(record, verdict, title, "")},
                                      {"feedback.txt", reportOf(record, verdict)}});
    } else if (isCppFile(uploaded) || endsWithAny(uploaded, {".h", ".hpp", ".c", ".cbp", ".txt"}) ||
               !has(uploaded, ".")) {
        files[name + ".txt"] = reportOf(record, verdict);
    } else {
        return false;
    }
    return true;
}

}  // namespace

FileTexts feedbackFiles(const std::vector<StudentMark>& marks, const RunRecord& run,
                        const GradedClass& graded) {
    const std::string& stem = graded.stem;
    const std::string recordsFromAPage = "../" + nameOf(withSlashes(stem)) + output::RECORDS;
    FileTexts files;
    std::string index;
    for (const StudentMark& mark : marks) {
        const WorkRecord record = graded.records.latest(mark.key);
        const Strings verdict = verdictOf(record, mark, graded.outOf, run);
        files[stem + output::PAGES + record.folder + ".html"] =
            pageOf(record, verdict, graded.assignment.title, recordsFromAPage);
        files[stem + output::FEEDBACK + feedbackNameOf(record)] = reportOf(record, verdict);
        for (const auto& [name, text] : sourcesOf(record.work)) {
            files[stem + output::SOURCES + record.folder + '/' + name] = text;
        }
        index +=
            lineOfIndex(record.folder, cellsOf(record, run.rows.at(mark.key), graded.assignment),
                        graded.assignment);
    }
    files[stem + output::PAGES + "index.html"] = indexOf(index, graded.assignment);
    return files;
}

std::string writeZipForCanvas(const std::vector<StudentMark>& marks, const RunRecord& run,
                              const GradedClass& graded) {
    const std::map<std::string, Upload> uploads = uploadsByCanvasId(graded.records);
    const std::string zip = graded.stem + output::FOR_CANVAS;
    FileTexts files;
    Lists leftOut;
    try {
        for (const StudentMark& mark : marks) {
            if (!mark.finalMark.points || mark.student.canvasId.empty()) {
                continue;
            }
            const WorkRecord record = graded.records.latest(mark.key);
            const auto upload = uploads.find(mark.student.canvasId);
            if (!otherMarkOf(mark, graded.outOf, run).empty()) {
                leftOut
                    ["These get no feedback through Canvas while the grade book has another mark:"]
                        .push_back(mark.student.name);
            } else if (upload == uploads.end() ||
                       !addForCanvas(upload->second, record,
                                     verdictOf(record, mark, graded.outOf, run),
                                     graded.assignment.title, files)) {
                leftOut
                    ["These have no upload that Canvas could return, so send their feedback by "
                     "hand:"]
                        .push_back(mark.student.name);
            }
        }
        if (files.empty()) {
            return textOf(leftOut);
        }
        writeFile(zip, zipOf(files));
    } catch (const IoError& error) {
        return zip + " was not made, which needs the program zip. Install that if you lack it: " +
               printable(error.what()) + '\n';
    }
    return zip + " has the feedback of " + countOf(static_cast<int>(files.size()), "student") +
           ", for Canvas.\n" + textOf(leftOut);
}

}  // namespace course
