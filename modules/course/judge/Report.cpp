#include "course/judge/Report.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "course/base/Phrases.h"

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

// The advice, and what is left to a person.
std::string closingOf(const Assignment& assignment, const Examination& examination) {
    std::string text;
    for (const std::string& warning : examination.warnings) {
        text += indented(warning, "") + '\n';
    }
    text += examination.advice.empty()
                ? ""
                : "Advice, which fails no check but may explain a failure:\n";
    for (const std::string& advice : examination.advice) {
        text += indented(advice, "  ") + '\n';
    }
    return text + "Only a person can judge:\n" + assignment.forAPerson;
}

// Gradescope shows each "output" as plain text, so only JSON's own marks need care.
std::string jsonString(const std::string& text) {
    std::string json = "\"";
    for (const char byte : text) {
        json += byte == '\n' || byte == '"' || byte == '\\' ? "\\" : "";
        json += byte == '\n' ? 'n' : byte;
    }
    return json + '"';
}

// Gradescope shows a test with no status as passed if it has all its points, even if it has none.
std::string jsonTest(const Outcome& outcome) {
    const bool isPassed = outcome.verdict == Verdict::Passed;
    const bool isJudged = isPassed || outcome.verdict == Verdict::Failed;
    const std::string status = isPassed ? R"(, "status": "passed")" : R"(, "status": "failed")";
    const std::string output =
        (isJudged ? "" : wordFor(outcome.verdict) + std::string(": ")) + outcome.detail;
    return "{\"name\": " + jsonString(outcome.rule.sentence) +
           (isJudged || outcome.rule.points == 0 ? status : "") +
           ", \"score\": " + pointsText(isPassed ? outcome.rule.points : 0) +
           ", \"max_score\": " + pointsText(outcome.rule.points) +
           ", \"output\": " + jsonString(indented(output, "")) +
           R"(, "output_format": "text", "extra_data": {"check": )" +
           jsonString(outcome.rule.name) +
           ", \"verdict\": " + jsonString(wordFor(outcome.verdict)) + "}}";
}

std::string summaryOf(const Examination& examination) {
    const int all = static_cast<int>(examination.outcomes.size()) -
                    examination.count(Verdict::Off) - examination.count(Verdict::Left);
    std::string summary = std::to_string(examination.count(Verdict::Passed)) + " of " +
                          std::to_string(all) + " checks passed";
    for (const Verdict verdict : {Verdict::Failed, Verdict::Skipped, Verdict::Unchecked}) {
        if (const int count = examination.count(verdict); count > 0) {
            summary += ", " + std::to_string(count) + ' ' +
                       (verdict == Verdict::Unchecked ? "could not be checked" : wordFor(verdict));
        }
    }
    const std::string mark = "Mark: " + markOf(examination) + ".\n";
    return summary + (summary.size() + mark.size() < 79 ? ". " : ".\n") + mark;
}

}  // namespace

const char* wordFor(Verdict verdict) {
    constexpr const char* NAMES[] = {"passed",          "failed", "skipped",
                                     "could not check", "off",    "left to a person"};
    return NAMES[static_cast<int>(verdict)];
}

std::string markOf(const Examination& examination) {
    const double waiting = examination.waiting();
    return pointsText(examination.points(Verdict::Passed)) + " of " +
           pointsText(examination.outOf()) +
           (waiting > 0 ? ", with " + pointsText(waiting) + " more waiting on a person" : "");
}

std::string reportAsText(const Assignment& assignment, const Examination& examination,
                         const std::string& fileName) {
    constexpr const char* LABELS[] = {
        "  ok       ",         "  FAILED   ", "  skipped  ", "  could not check: ", "",
        "  left to a person: "};
    std::string text = assignment.title + ": " + printable(fileName) + "\n\n";
    std::string lastReason;
    for (const Outcome& outcome : examination.outcomes) {
        if (outcome.verdict == Verdict::Off) {
            continue;
        }
        text +=
            LABELS[static_cast<int>(outcome.verdict)] + std::string(outcome.rule.sentence) + '\n';
        if (outcome.verdict == Verdict::Failed) {
            text += '\n' + indented(outcome.detail, "      ") + '\n';
        } else if (outcome.verdict == Verdict::Unchecked && outcome.detail != lastReason) {
            text += indented(outcome.detail, "      ");
            lastReason = outcome.detail;
        }
    }
    return text + '\n' + summaryOf(examination) + '\n' + closingOf(assignment, examination);
}

std::string reportOnOneScreen(const Assignment& assignment, const Examination& examination) {
    // Code::Blocks adds three lines of its own to a window of 24.
    constexpr std::ptrdiff_t MOST_LINES = 21;
    std::string text = summaryOf(examination);
    if (const Outcome* const urgent = examination.mostUrgent()) {
        const char* const label =
            urgent->verdict == Verdict::Failed ? "Mend this first: " : "Could not check: ";
        text += indented(label + std::string(urgent->rule.sentence) + '\n' + urgent->detail, "");
    }
    std::vector<std::string> extras;
    for (const std::string& warning : examination.warnings) {
        // The evidence may name the same line.
        if (!has(text, split(warning, " ")[2])) {
            extras.push_back(warning);
        }
    }
    const std::size_t warnings = extras.size();
    if (examination.overall() != Verdict::Failed) {
        extras.push_back("Only a person can judge:\n" + assignment.forAPerson);
    }
    for (const std::string& advice : examination.advice) {
        extras.push_back("Advice: " + advice);
    }
    extras.emplace_back("The option --all lists every check, and all the advice.");
    for (std::size_t index = 0; index < extras.size(); ++index) {
        const std::string longer = text + '\n' + indented(extras[index], "");
        if (std::count(longer.begin(), longer.end(), '\n') <= MOST_LINES) {
            text = longer;
        } else if (index == 0 && warnings > 0) {
            text += indented(extras[0].substr(0, extras[0].find('\n')), "");
        }
    }
    return text;
}

std::string reportAsJson(const Assignment& assignment, const Examination& examination) {
    std::string tests;
    for (const Outcome& outcome : examination.outcomes) {
        if (outcome.verdict != Verdict::Off) {
            tests += (tests.empty() ? "\n  " : ",\n  ") + jsonTest(outcome);
        }
    }
    return "{\"score\": " + pointsText(examination.points(Verdict::Passed)) + ", \"output\": " +
           jsonString(summaryOf(examination) + '\n' + closingOf(assignment, examination)) +
           R"(, "output_format": "text", "extra_data": {"out_of": )" +
           pointsText(examination.outOf()) + ", \"waiting\": " + pointsText(examination.waiting()) +
           "}, \"tests\": [" + tests + "\n]}\n";
}

}  // namespace course
