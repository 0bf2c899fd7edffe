#include "check_homework/report/Report.h"

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace checker {
namespace {

using gridgames::printable;

constexpr const char* FOR_A_PERSON =
    "Only a person can judge:\n"
    "  the five functions, their parameters, and the constants ROW and COLUMN;\n"
    "  whether your name and EUID are right, and the messages say what they should;\n"
    "  whether a line that was left in for debugging gives the board away;\n"
    "  the comments, the names and the indentation;\n"
    "  the design document.\n";

// Every line is broken at spaces to fit 80 columns, and made safe to print.
std::string indented(const std::string& text, const std::string& indent) {
    const std::size_t width = 79 - indent.size();
    std::string result;
    for (const std::string& original : gridgames::split(text, "\n")) {
        std::string line = printable(original);
        for (std::size_t cut = line.rfind(' ', width);
             line.size() > width && cut != std::string::npos; cut = line.rfind(' ', width)) {
            result += indent + line.substr(0, cut) + '\n';
            line.erase(0, cut + 1);
        }
        result += indent + line + '\n';
    }
    return result;
}

std::string adviceOf(const Examination& examination) {
    std::string text = examination.advice.empty()
                           ? ""
                           : "Advice, which fails no check but may explain a failure:\n";
    for (const std::string& advice : examination.advice) {
        text += indented(advice, "  ") + '\n';
    }
    return text;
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

std::string jsonTest(const Outcome& outcome) {
    const bool hasStatus = outcome.verdict == Verdict::Passed || outcome.verdict == Verdict::Failed;
    const std::string output =
        (hasStatus ? "" : nameOf(outcome.verdict) + std::string(": ")) + outcome.detail;
    return "{\"name\": " + jsonString(outcome.sentence) +
           (hasStatus ? ", \"status\": " + jsonString(nameOf(outcome.verdict)) : "") +
           ", \"score\": " + (outcome.verdict == Verdict::Passed ? '1' : '0') +
           ", \"max_score\": " + (outcome.verdict == Verdict::Unchecked ? '0' : '1') +
           ", \"output\": " + jsonString(indented(output, "")) + R"(, "output_format": "text"})";
}

}  // namespace

const char* nameOf(Verdict verdict) {
    constexpr const char* NAMES[] = {"passed", "failed", "skipped", "could not check"};
    return NAMES[static_cast<int>(verdict)];
}

std::string summaryOf(const Examination& examination) {
    std::string summary = std::to_string(examination.count(Verdict::Passed)) + " of " +
                          std::to_string(examination.outcomes.size()) + " checks passed";
    for (const Verdict verdict : {Verdict::Failed, Verdict::Skipped, Verdict::Unchecked}) {
        if (const int count = examination.count(verdict); count > 0) {
            summary += ", " + std::to_string(count) + ' ' +
                       (verdict == Verdict::Unchecked ? "could not be checked" : nameOf(verdict));
        }
    }
    return summary;
}

std::string reportAsText(const Examination& examination, const std::string& fileName) {
    constexpr const char* LABELS[] = {"  ok       ", "  FAILED   ", "  skipped  ",
                                      "  could not check: "};
    std::string text = "Homework 3: " + printable(fileName) + "\n\n";
    std::string lastReason;
    std::string firstFailure;
    for (const Outcome& outcome : examination.outcomes) {
        text += LABELS[static_cast<int>(outcome.verdict)] + outcome.sentence + '\n';
        if (outcome.verdict == Verdict::Failed) {
            text += '\n' + indented(outcome.detail, "      ") + '\n';
            firstFailure = firstFailure.empty() ? outcome.sentence : firstFailure;
        } else if (outcome.verdict == Verdict::Unchecked && outcome.detail != lastReason) {
            text += indented(outcome.detail, "      ");
            lastReason = outcome.detail;
        }
    }
    return text + '\n' + summaryOf(examination) + ".\n" +
           (firstFailure.empty() ? "" : "Mend this first: " + firstFailure + '\n') + '\n' +
           adviceOf(examination) + FOR_A_PERSON;
}

std::string reportAsJson(const Examination& examination) {
    std::string tests;
    for (const Outcome& outcome : examination.outcomes) {
        tests += (tests.empty() ? "\n  " : ",\n  ") + jsonTest(outcome);
    }
    return "{\"score\": " + std::to_string(examination.count(Verdict::Passed)) + ", \"output\": " +
           jsonString(summaryOf(examination) + ".\n\n" + adviceOf(examination) + FOR_A_PERSON) +
           R"(, "output_format": "text", "tests": [)" + tests + "\n]}\n";
}

}  // namespace checker
