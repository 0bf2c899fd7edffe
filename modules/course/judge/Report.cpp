#include "course/judge/Report.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// Every line is broken at spaces to fit 80 columns, and made safe to print.
std::string indented(const std::string& text, const std::string& indent) {
    std::string result;
    for (const std::string& line : split(text, "\n")) {
        for (const std::string& part :
             split(wrap(printable(line), 79 - static_cast<int>(indent.size())), "\n")) {
            result += indent + part + '\n';
        }
    }
    return result;
}

std::string hintOf(const Outcome& outcome) {
    const bool hasAHint = outcome.verdict == Verdict::Failed && !outcome.rule.hint.empty();
    return hasAHint ? "\nHint: " + outcome.rule.hint : "";
}

// Nothing if it loses no points.
std::string costOf(const Outcome& outcome) {
    return pointsLostBy(outcome) > 0 ? " (-" + pointsText(pointsLostBy(outcome)) + ')' : "";
}

std::string penaltyOf(const Outcome& outcome) {
    return pointsLostBy(outcome) > outcome.rule.points
               ? "\nThis takes " + pointsText(pointsLostBy(outcome)) + " from the mark."
               : "";
}

// Nothing for checks that give no mark.
std::string leftToTheTeacher(const Assignment& assignment, const Examination& examination) {
    return examination.outOf() > 0 ? "Your teacher will judge:\n" + assignment.forAPerson : "";
}

std::string closingOf(const Assignment& assignment, const Examination& examination) {
    std::string text = examination.note.empty() ? "" : indented(examination.note, "") + '\n';
    for (const Mistake& warning : examination.warnings) {
        text += indented(warningText(warning), "") + '\n';
    }
    if (!examination.advice.empty()) {
        text += "Advice, which fails no check but may explain a failure:\n";
    }
    for (const std::string& advice : examination.advice) {
        text += indented(advice, "  ") + '\n';
    }
    return text + leftToTheTeacher(assignment, examination);
}

// Gradescope shows each "output" as plain text, so only JSON's own marks need care.
std::string jsonString(const std::string& text) {
    std::string json = "\"";
    for (const char byte : text) {
        if (byte == '\n' || byte == '"' || byte == '\\') {
            json += '\\';
        }
        json += byte == '\n' ? 'n' : byte;
    }
    return json + '"';
}

// Gradescope shows a test with no status as passed if it has all its points, even if it has none.
std::string jsonTest(const Outcome& outcome, double score) {
    const bool isPassed = outcome.verdict == Verdict::Passed;
    const bool isJudged = isPassed || outcome.verdict == Verdict::Failed;
    const std::string status = isPassed ? R"(, "status": "passed")" : R"(, "status": "failed")";
    const std::string output = (isJudged ? "" : wordFor(outcome.verdict) + std::string(": ")) +
                               outcome.detail + hintOf(outcome) + penaltyOf(outcome);
    return "{\"name\": " + jsonString(outcome.rule.sentence) +
           (isJudged || outcome.rule.points == 0 ? status : "") +
           ", \"score\": " + pointsText(score) +
           ", \"max_score\": " + pointsText(outcome.rule.points) +
           ", \"output\": " + jsonString(indented(output, "")) +
           R"(, "output_format": "text", "extra_data": {"check": )" +
           jsonString(outcome.rule.name) +
           ", \"verdict\": " + jsonString(wordFor(outcome.verdict)) + "}}";
}

std::string countOfPassed(const Examination& examination) {
    const int all = static_cast<int>(examination.outcomes.size()) -
                    examination.count(Verdict::Off) - examination.count(Verdict::Left);
    return std::to_string(examination.count(Verdict::Passed)) + " of " + std::to_string(all) +
           " checks passed";
}

// With a space before it. Nothing for checks that give no mark.
std::string markSentence(const Examination& examination) {
    if (examination.outOf() == 0) {
        return "";
    }
    const double waiting = examination.waiting();
    return " Mark: " + markOf(examination) +
           (waiting > 0 ? ", and your teacher judges " + pointsText(waiting) + " more." : ".");
}

std::string summaryOf(const Examination& examination) {
    std::string summary = countOfPassed(examination);
    for (const Verdict verdict : {Verdict::Failed, Verdict::Skipped, Verdict::Unchecked}) {
        if (const int count = examination.count(verdict); count > 0) {
            summary += ", " + std::to_string(count) + ' ' +
                       (verdict == Verdict::Unchecked ? "could not be checked" : wordFor(verdict));
        }
    }
    const std::string mark = markSentence(examination);
    return summary + (summary.size() + mark.size() < 79 ? '.' + mark : ".\n" + trim(mark)) + '\n';
}

bool failsToCompile(const Examination& examination) {
    const Outcome* const urgent = examination.mostUrgent();
    return urgent != nullptr && urgent->verdict == Verdict::Failed && urgent->rule.name == COMPILES;
}

std::string problemOf(const Examination& examination) {
    const Outcome* const urgent = examination.mostUrgent();
    if (urgent == nullptr) {
        return "";
    }
    if (failsToCompile(examination)) {
        return "Your code does not compile." + costOf(*urgent) + '\n' + urgent->detail;
    }
    if (urgent->rule.name == COMPILES) {
        return urgent->detail;  // Nothing could be checked, and that says why.
    }
    const char* const label =
        urgent->verdict == Verdict::Failed ? "This check fails: " : "This could not be checked: ";
    return label + ('"' + urgent->rule.sentence + "\"\n") + urgent->detail;
}

std::string nextStep(const Examination& examination, StartedBy start) {
    if (start == StartedBy::Command) {
        return "The option --all lists every check, and all the advice.";
    }
    if (examination.needsMending()) {
        return std::string("Next: work on that, and press F9 again. ") + FULL_REPORT_FILE +
               " lists every check.";
    }
    return examination.outOf() == 0
               ? "Next: go on to the next task."
               : "Next: to hand it in, choose handin under Build > Select target, and press F9.";
}

}  // namespace

const char* wordFor(Verdict verdict) {
    constexpr const char* NAMES[] = {"passed",          "failed", "skipped",
                                     "could not check", "off",    "left to a person"};
    return NAMES[static_cast<int>(verdict)];
}

std::string warningText(const Mistake& warning) {
    return (warning.severity == Severity::Certain ? "Error at " : "Warning at ") +
           describe(warning);
}

std::string markOf(const Examination& examination) {
    return pointsText(examination.mark()) + " of " + pointsText(examination.outOf());
}

std::string progressOf(const Examination& examination) {
    const bool isUnmended = failsToCompile(examination) && examination.count(Verdict::Passed) == 0;
    const std::string count = isUnmended ? "No check can run" : countOfPassed(examination);
    return count + '.' + markSentence(examination);
}

std::string reportAsText(const Assignment& assignment, const Examination& examination,
                         const std::string& fileName) {
    constexpr const char* LABELS[] = {
        "  ok       ",         "  FAILED   ", "  skipped  ", "  could not check: ", "",
        "  for your teacher: "};
    std::string text = assignment.title + ": " + printable(fileName) + "\n\n";
    std::string lastReason;
    for (const Outcome& outcome : examination.outcomes) {
        if (outcome.verdict == Verdict::Off) {
            continue;
        }
        text += LABELS[static_cast<int>(outcome.verdict)] + outcome.rule.sentence +
                costOf(outcome) + '\n';
        if (outcome.verdict == Verdict::Failed) {
            text += '\n' + indented(outcome.detail + hintOf(outcome), "      ") + '\n';
        } else if (outcome.verdict != Verdict::Left && outcome.detail != lastReason) {
            text += indented(outcome.detail, "      ");
        }
        lastReason = outcome.detail;
    }
    return text + '\n' + summaryOf(examination) + '\n' + closingOf(assignment, examination);
}

std::string reportOnOneScreen(const Assignment& assignment, const Examination& examination,
                              StartedBy start, const std::string& note) {
    // In a window of 24, one line has said what is being checked, and Code::Blocks adds three.
    constexpr std::ptrdiff_t MOST_LINES = 20;
    std::string text = indented(problemOf(examination), "");
    const std::string ending =
        indented(note + '\n' + examination.note + '\n' + progressOf(examination) + '\n' +
                     nextStep(examination, start),
                 "");
    const auto addIfItFits = [&](const std::string& more) {
        const std::string all = text + more + ending;
        const bool fits = std::count(all.begin(), all.end(), '\n') <= MOST_LINES;
        if (fits) {
            text += more;
        }
        return fits;
    };
    Strings extras;
    for (const Mistake& warning : examination.warnings) {
        if (!has(text, describe(warning.places[0]) + ':')) {  // The evidence may name that line.
            extras.push_back(warningText(warning));
        }
    }
    // A line that the compiler suspects says more than a general hint, so it is never left out.
    if (!extras.empty()) {
        if (!addIfItFits(indented(extras[0], ""))) {
            text += indented(linesOf(extras[0])[0], "");
        }
        extras.erase(extras.begin());
    }
    if (const Outcome* const urgent = examination.mostUrgent()) {
        addIfItFits(indented(hintOf(*urgent), ""));
    }
    if (!examination.needsMending() && examination.outOf() > 0) {
        extras.push_back(leftToTheTeacher(assignment, examination));
    }
    for (const std::string& advice : examination.advice) {
        extras.push_back("Advice: " + advice);
    }
    for (const std::string& extra : extras) {
        addIfItFits('\n' + indented(extra, ""));
    }
    addIfItFits("\n");
    return text + ending;
}

std::string reportAsJson(const Assignment& assignment, const Examination& examination) {
    // The scores are to add up to the mark, so the penalties share what they really take from it.
    double penalties = -examination.mark();
    for (const Outcome& outcome : examination.outcomes) {
        penalties += outcome.verdict == Verdict::Passed ? outcome.rule.points : 0;
    }
    std::string tests;
    for (const Outcome& outcome : examination.outcomes) {
        const double taken =
            std::max(std::min(pointsLostBy(outcome) - outcome.rule.points, penalties), 0.0);
        penalties -= taken;
        if (outcome.verdict != Verdict::Off) {
            const double score = outcome.verdict == Verdict::Passed ? outcome.rule.points : -taken;
            tests += (tests.empty() ? "\n  " : ",\n  ") + jsonTest(outcome, score);
        }
    }
    return "{\"score\": " + pointsText(examination.mark()) + ", \"output\": " +
           jsonString(summaryOf(examination) + '\n' + closingOf(assignment, examination)) +
           R"(, "output_format": "text", "extra_data": {"out_of": )" +
           pointsText(examination.outOf()) + ", \"waiting\": " + pointsText(examination.waiting()) +
           "}, \"tests\": [" + tests + "\n]}\n";
}

}  // namespace course
