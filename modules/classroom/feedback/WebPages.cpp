#include "classroom/feedback/WebPages.h"

#include <map>

#include "core/internal/Unicode.h"
#include "course/judge/Report.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// The first line lets a browser run and fetch nothing, whatever the page might hold.
constexpr const char* HEAD = R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 16px/1.45 sans-serif; max-width: 56em; margin: 1.5em auto; padding: 0 1em; overflow-wrap: break-word; }
h1 { font-size: 1.4em; } h2 { font-size: 1.2em; margin-top: 1.6em; } h3 { font-size: 1em; margin-bottom: .3em; }
h2, h3 { break-after: avoid; }
pre { font-size: .85em; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; margin: .3em 0; }
.verdict { border: 2px solid #345; padding: 0 1em; } .verdict p:first-child { font-weight: bold; font-size: 1.2em; }
.evidence { border-left: 3px solid #aaa; padding-left: .8em; break-inside: avoid; }
.line { display: flex; } .line > span { flex: 1; min-width: 0; }
.line::before { content: attr(data-number); flex: 0 0 3em; padding-right: 1em; text-align: right; color: #666; }
.reported { background: #ffe9a8; outline: 1px solid #a70; font-weight: bold; }
table { border-collapse: collapse; } th, td { text-align: left; vertical-align: top; padding: .3em .7em; border-bottom: 1px solid #ccc; }
@media print { body { font-size: 10pt; margin: 0; max-width: none; } }
</style>
)";

// All that is not our own markup goes through this.
std::string escaped(const std::string& text) {
    std::string safe;
    for (const std::string& line : linesOf(text)) {
        for (const std::string& part : partsOf(line + '\t', '\t')) {
            safe += printable(part) + '\t';
        }
        safe.back() = '\n';
    }
    safe = replaced(replaced(replaced(safe, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
    return safe.substr(0, safe.size() - 1);
}

std::string element(const std::string& name, const std::string& text,
                    const std::string& attributes = "") {
    return '<' + name + attributes + '>' + escaped(text) + "</" + name + ">\n";
}

std::string linkTo(const std::string& path, const std::string& text) {
    std::string address;
    for (const char byte : path) {
        const auto code = static_cast<unsigned char>(byte);
        if (has("/.-_", {byte}) || isDigit(byte) || (byte >= 'a' && byte <= 'z')) {
            address += byte;
        } else {
            address += {'%', "0123456789ABCDEF"[code / 16], "0123456789ABCDEF"[code % 16]};
        }
    }
    return element("a", text, " href=\"" + address + '"');
}

// After the student's name.
Strings headingsOfIndex(const Assignment& assignment) {
    using namespace heading;
    return assignment.hasDesignDocument ? Strings{FINAL_MARK, MARK, LATE, DESIGN, WHY}
                                        : Strings{FINAL_MARK, MARK, LATE, WHY};
}

std::string headingOf(const CheckResult& result) {
    if (pointsLostBy(result) > 0) {
        return result.rule.sentence + " (-" + pointsText(pointsLostBy(result)) + ')';
    }
    return result.rule.sentence +
           (result.rule.points > 0 ? " (up to " + pointsText(result.rule.points) + ')' : "");
}

std::string failuresIn(const Scorecard& scorecard) {
    std::string html;
    for (const CheckResult& result : scorecard.results) {
        if (result.verdict == Verdict::Failed) {
            html +=
                element("h3", headingOf(result)) + element("pre", result.detail, " class=evidence");
            html += result.rule.hint.empty() ? "" : element("p", "Hint: " + result.rule.hint);
        }
    }
    return html.empty() ? "" : "<h2>Checks that failed</h2>\n" + html;
}

// Those with one reason are listed together.
std::string listOfChecks(const std::string& heading, const Scorecard& scorecard,
                         const std::vector<Verdict>& verdicts) {
    std::map<std::string, std::string> byReason;
    for (const CheckResult& result : scorecard.results) {
        if (std::count(verdicts.begin(), verdicts.end(), result.verdict) > 0) {
            byReason[result.detail] += element("li", headingOf(result));
        }
    }
    std::string html = byReason.empty() ? "" : element("h2", heading);
    for (const auto& [reason, items] : byReason) {
        html += element("p", reason) + "<ul>\n" + items + "</ul>\n";
    }
    return html;
}

// A line is marked if the evidence names it, as in Board.cpp:41.
std::string listingOf(const std::string& name, const std::string& source,
                      const std::string& evidence) {
    std::string html = element("h2", name) + "<pre>";
    const std::string text = replaced(replaced(source, "\r\n", "\n"), "\r", "\n");
    int number = 0;
    for (const std::string& line : linesOf(replaced(text, BYTE_ORDER_MARK, ""))) {
        const std::string place = ' ' + nameOf(name) + ':' + std::to_string(++number);
        const bool isReported =
            hasAny(evidence, {place + ':', place + ',', place + '.', place + ' ', place + ')'});
        html += std::string("<span class=\"line") + (isReported ? " reported" : "") +
                "\" data-number=" + std::to_string(number) + "><span>" + escaped(line) +
                "</span></span>";
    }
    return html + "</pre>\n";
}

}  // namespace

std::string pageOf(const WorkRecord& record, const Strings& verdict, const std::string& title,
                   const std::string& records) {
    const Scorecard& scorecard = record.scorecard;
    const std::string heading = title + ": " + record.work.student.name;
    std::string html =
        HEAD + element("title", heading) + element("h1", heading) + "<div class=verdict>\n";
    for (const std::string& line : verdict) {
        html += element("p", line);
    }
    html += "</div>\n" + element("p", trim((record.work.isLate ? "It came in late. " : "") +
                                           scorecard.doubt + ' ' + notesOn(record)));
    for (const std::string& file : records.empty() ? Strings() : record.documentFiles) {
        html += "<p>Design document: " + linkTo(records + file, nameOf(file)) + "</p>\n";
    }
    if (record.isImported) {
        html += element("pre", record.report);
    } else {
        html +=
            failuresIn(scorecard) +
            listOfChecks("Checks that could not pass", scorecard, {Verdict::Skipped}) +
            listOfChecks("For a person to judge", scorecard, {Verdict::Unchecked, Verdict::Manual});
    }
    html += scorecard.advice.empty() ? "" : "<h2>Warnings and advice, which cost no points</h2>\n";
    std::string evidence;
    for (const std::string& advice : scorecard.advice) {
        html += element("pre", advice, " class=evidence");
        evidence += ' ' + advice + ' ';
    }
    for (const CheckResult& result : scorecard.results) {
        evidence += ' ' + result.detail + ' ';
    }
    if (record.isMarked() && !record.game.empty()) {
        html += "<h2>The program's own output</h2>\n" + element("pre", record.game);
    }
    evidence = replaced(evidence + scorecard.note, "\n", " ");
    for (const auto& [name, source] : sourcesOf(record.work)) {
        html += listingOf(name, source, evidence);
    }
    return html + "</html>\n";
}

std::string lineOfIndex(const std::string& page, const Cells& cells, const Assignment& assignment) {
    std::string html = "<tr><td>" + linkTo(page + ".html", cellIn(cells, heading::STUDENT));
    for (const std::string& name : headingsOfIndex(assignment)) {
        const std::string cell = cellIn(cells, name);
        const bool standsOut = (name == heading::LATE && cell == "yes") || cell == "missing";
        html += element("td", cell, standsOut ? " class=reported" : "");
    }
    return html;
}

std::string indexOf(const std::string& lines, const Assignment& assignment) {
    std::string html = HEAD + element("title", assignment.title) + element("h1", assignment.title) +
                       "<table>\n<tr>" + element("th", heading::STUDENT);
    for (const std::string& name : headingsOfIndex(assignment)) {
        html += element("th", name);
    }
    return html + lines + "</table>\n</html>\n";
}

}  // namespace course
