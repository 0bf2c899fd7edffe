#include "classroom/feedback/Feedback.h"

#include "classroom/ClassReport.h"
#include "classroom/OutputPaths.h"
#include "classroom/feedback/OutputFiles.h"
#include "classroom/feedback/WebPages.h"
#include "core/internal/Unicode.h"
#include "course/judge/Report.h"

namespace course {
namespace {

using namespace gridgames;

double inTheBook(double mark, double outOf, const MarkingSettings& terms) {
    return terms.bookTotal > 0 ? mark * (terms.bookTotal / outOf) : mark;
}

// What the grade book was found to have in place of the final mark, or nothing.
std::string otherMarkOf(const Standing& standing, double outOf, const MarkingSettings& terms) {
    const auto kept = terms.bookHas.find(standing.key);
    if (kept == terms.bookHas.end() || !standing.finalMark ||
        plainValue(kept->second) ==
            plainValue(pointsText(inTheBook(*standing.finalMark, outOf, terms)))) {
        return "";
    }
    return kept->second;
}

// What a student is told first, on the page and in the report alike.
Strings verdictOf(const WorkRecord& record, const Standing& standing, double outOf,
                  const MarkingSettings& terms) {
    const Scorecard& scorecard = record.scorecard;
    Strings lines = {"There is no final mark yet."};
    if (const std::string other = otherMarkOf(standing, outOf, terms); !other.empty()) {
        lines = {"The grade book has " + other + " for this work."};
    } else if (standing.finalMark) {
        const double mark = *standing.finalMark;
        lines = {"Final mark: " + pointsText(mark) + " of " + pointsText(outOf)};
        if (terms.bookTotal > 0) {
            lines[0] += ", which is " + pointsText(inTheBook(mark, outOf, terms)) + " of " +
                        pointsText(terms.bookTotal) + " in the grade book";
        }
        lines[0] += '.';
        if (!standing.ownMark.text.empty()) {
            lines.emplace_back("Your teacher gave that mark in place of the checker's.");
        } else if (!standing.added.text.empty()) {
            lines.push_back("Points added by your teacher: " + pointsText(mark - scorecard.mark()) +
                            '.');
        }
    }
    lines.push_back(record.isMarked() ? "The checker gave " + markOf(scorecard) + '.'
                                      : "The checker had nothing to mark.");
    if (!standing.remarks.empty()) {
        append(lines, linesOf("Your teacher's remarks: " + standing.remarks));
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

// Canvas shows the file to the student under the name that they uploaded, so it must open as that
// kind of file. Gives false if it cannot.
bool addForCanvas(const Work& work, const std::string& page, const std::string& report,
                  FileTexts& files) {
    const std::string uploaded = uploadCalled(withSlashes(work.file)).value_or(Upload()).original;
    const std::string name = work.prefix + "_feedback";
    if (endsWithAny(uploaded, {".zip"}) || has(uploaded, "/")) {
        files[name + ".zip"] = zipOf({{"feedback.html", page}, {"feedback.txt", report}});
    } else if (isCppFile(uploaded) || endsWithAny(uploaded, {".h", ".hpp", ".c", ".cbp", ".txt"}) ||
               !has(uploaded, ".")) {
        files[name + ".txt"] = report;
    } else {
        return false;
    }
    return true;
}

}  // namespace

std::string writeFeedback(MarkBook& book, const Standings& standings, const MarkingSettings& terms,
                          const std::string& title) {
    const std::string zip = book.stem() + output::FOR_CANVAS;
    removeFile(zip);  // If this run is cut short, no earlier marks are left to be sent.
    Outbox outbox(book.stem(), book.ledger());
    std::string index;
    FileTexts forCanvas;
    Strings notForCanvas;
    for (const Standing& standing : standings) {
        const WorkRecord record = book.records().latest(standing.key);
        const Work& work = record.work;
        const Strings verdict = verdictOf(record, standing, book.outOf(), terms);
        const std::optional<std::string> page =
            outbox.put(output::PAGES + record.folder + ".html", pageOf(record, verdict, title));
        const std::optional<std::string> report =
            outbox.put(output::FEEDBACK + feedbackNameOf(record), reportOf(record, verdict));
        for (const auto& [name, text] : sourcesOf(work)) {
            outbox.put(output::SOURCES + record.folder + '/' + name, text,
                       record.isMended ? Author::Teacher : Author::Checker);
        }
        index += lineOfIndex(record, standing);
        if (standing.finalMark && !work.student.canvasId.empty()) {
            const bool agrees =
                page && report && otherMarkOf(standing, book.outOf(), terms).empty();
            if (!agrees || work.prefix.empty() || !addForCanvas(work, *page, *report, forCanvas)) {
                notForCanvas.push_back(standing.student.name);
            }
        }
    }
    outbox.put(std::string(output::PAGES) + "index.html", indexOf(index, title));
    outbox.finish();
    std::string text = "To read the work, open " + book.stem() + output::PAGES + "index.html.\n";
    if (!forCanvas.empty()) {
        writeFile(zip, zipOf(forCanvas));
        text += zip + " has the feedback of " +
                countOf(static_cast<int>(forCanvas.size()), "student") + ", for Canvas.\n";
    }
    return text +
           listOf("These have a final mark, but their feedback must be sent by hand:",
                  notForCanvas) +
           listOf(
               "You have edited these, so they were kept, but they are out of date. Ours are in\n" +
                   book.stem() + output::NEW + ". Delete yours to have ours in its place:",
               outbox.outdated());
}

}  // namespace course
