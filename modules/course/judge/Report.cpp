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

// The lines stay as they are, since a grid would not survive being broken.
std::string shiftedRight(const std::string& text, const std::string& indent) {
    std::string result;
    for (const std::string& line : linesOf(text)) {
        result += indent + line + '\n';
    }
    return result;
}

std::string hintOf(const CheckResult& result) {
    const bool hasAHint = result.verdict == Verdict::Failed && !result.rule.hint.empty();
    return hasAHint ? "\nHint: " + result.rule.hint : "";
}

// Nothing if it loses no points.
std::string costOf(const CheckResult& result) {
    return pointsLostBy(result) > 0 ? " (-" + pointsText(pointsLostBy(result)) + ')' : "";
}

std::string lineOf(const CheckResult& result) {
    constexpr const char* LABELS[] = {
        "  ok       ",          "  FAILED   ",       "  skipped  ", "  could not check: ", "",
        "  for your teacher: ", "  does not apply: "};
    return LABELS[static_cast<int>(result.verdict)] + result.rule.sentence + costOf(result) + '\n';
}

std::string penaltyOf(const CheckResult& result) {
    return pointsLostBy(result) > result.rule.points
               ? "\nThis takes " + pointsText(pointsLostBy(result)) + " from the mark."
               : "";
}

// Nothing for checks that give no mark.
std::string leftToTheTeacher(const Assignment& assignment, const Scorecard& scorecard) {
    return scorecard.outOf() > 0 ? "Your teacher will judge:\n" + assignment.judgedByTeacher : "";
}

std::string closingOf(const Assignment& assignment, const Scorecard& scorecard) {
    std::string text = scorecard.note.empty() ? "" : indented(scorecard.note, "") + '\n';
    for (const Mistake& warning : scorecard.warnings) {
        text += indented(warningText(warning), "") + '\n';
    }
    if (!scorecard.advice.empty()) {
        text += "Advice, which fails no check but may explain a failure:\n";
    }
    for (const std::string& advice : scorecard.advice) {
        text += indented(advice, "  ") + '\n';
    }
    const std::string game = gameOf(scorecard);
    return text + leftToTheTeacher(assignment, scorecard) + (game.empty() ? "" : '\n' + game);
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
std::string jsonTest(const CheckResult& result, double score) {
    const bool isPassed = result.verdict == Verdict::Passed;
    const bool isJudged = isPassed || result.verdict == Verdict::Failed;
    const std::string status = isPassed ? R"(, "status": "passed")" : R"(, "status": "failed")";
    const std::string label = isJudged ? "" : wordFor(result.verdict) + std::string(": ");
    const std::string output = indented(label + result.detail, "") + outputOf(result) +
                               indented(hintOf(result) + penaltyOf(result), "");
    return "{\"name\": " + jsonString(result.rule.sentence) +
           (isJudged || (result.rule.points == 0 && !result.earnsItsPoints()) ? status : "") +
           ", \"score\": " + pointsText(score) +
           ", \"max_score\": " + pointsText(result.rule.points) +
           ", \"output\": " + jsonString(output) +
           R"(, "output_format": "text", "extra_data": {"check": )" + jsonString(result.rule.name) +
           ", \"verdict\": " + jsonString(wordFor(result.verdict)) + "}}";
}

std::string countOfPassed(const Scorecard& scorecard) {
    const int all = static_cast<int>(scorecard.results.size()) - scorecard.count(Verdict::Off) -
                    scorecard.count(Verdict::Manual) - scorecard.count(Verdict::NotApplicable);
    return std::to_string(scorecard.count(Verdict::Passed)) + " of " + std::to_string(all) +
           " checks passed";
}

// With a space before it. Nothing for checks that give no mark.
std::string markSentence(const Scorecard& scorecard) {
    if (scorecard.outOf() == 0) {
        return "";
    }
    const double waiting = scorecard.pointsWaiting();
    return " Mark: " + markOf(scorecard) +
           (waiting > 0 ? ", and your teacher judges " + pointsText(waiting) + " more." : ".");
}

std::string summaryOf(const Scorecard& scorecard) {
    std::string summary = countOfPassed(scorecard);
    for (const Verdict verdict : {Verdict::Failed, Verdict::Skipped, Verdict::Unchecked}) {
        if (const int count = scorecard.count(verdict); count > 0) {
            summary += ", " + std::to_string(count) + ' ' +
                       (verdict == Verdict::Unchecked ? "could not be checked" : wordFor(verdict));
        }
    }
    const std::string mark = markSentence(scorecard);
    return summary + (summary.size() + mark.size() < 79 ? '.' + mark : ".\n" + trim(mark)) + '\n' +
           indented(scorecard.doubt, "");
}

bool failsToCompile(const Scorecard& scorecard) {
    const CheckResult* const urgent = scorecard.mostUrgent();
    return urgent != nullptr && urgent->verdict == Verdict::Failed && urgent->rule.name == COMPILES;
}

std::string problemOf(const Scorecard& scorecard) {
    const CheckResult* const urgent = scorecard.mostUrgent();
    if (urgent == nullptr) {
        return scorecard.doubt;
    }
    if (failsToCompile(scorecard)) {
        return "Your code does not compile." + costOf(*urgent) + '\n' + urgent->detail;
    }
    if (urgent->rule.name == COMPILES) {
        return urgent->detail;  // Nothing could be checked, and that says why.
    }
    const std::string check = '"' + urgent->rule.sentence + "\"\n" + urgent->detail;
    return urgent->verdict == Verdict::Failed
               ? "This check fails: " + check
               : scorecard.doubt + "\nThis could not be checked: " + check;
}

// The output that goes with that.
Excerpt proofOf(const Scorecard& scorecard) {
    const CheckResult* const urgent = scorecard.mostUrgent();
    if (urgent != nullptr &&
        (urgent->verdict == Verdict::Failed || !urgent->output.heading.empty())) {
        return urgent->output;
    }
    return scorecard.doubt.empty() ? Excerpt() : scorecard.game;
}

std::string nextStep(const Scorecard& scorecard, StartedBy start) {
    if (start == StartedBy::Command) {
        return "The option --all lists every check, and all the advice.";
    }
    if (scorecard.hasAFault() || !scorecard.doubt.empty()) {
        return std::string("Next: work on that, and press F9 again. ") + FULL_REPORT_FILE +
               " lists every check.";
    }
    return scorecard.outOf() == 0
               ? "Next: go on to the next task."
               : "Next: to hand it in, choose handin under Build > Select target, and press F9.";
}

}  // namespace

const char* wordFor(Verdict verdict) {
    constexpr const char* NAMES[] = {"passed",          "failed", "skipped",
                                     "could not check", "off",    "left to a person",
                                     "does not apply"};
    return NAMES[static_cast<int>(verdict)];
}

std::string warningText(const Mistake& warning) {
    return (warning.severity == Severity::Certain ? "Error at " : "Warning at ") +
           describe(warning);
}

std::string outputOf(const CheckResult& result) {
    constexpr std::size_t MOST_LINES = 60;
    return quoted(result.output, MOST_LINES);
}

std::string gameOf(const Scorecard& scorecard) {
    constexpr std::size_t MOST_LINES = 400;
    if (scorecard.game.heading.empty()) {
        return "";
    }
    return (scorecard.doubt.empty() ? "One whole game. " : "One try to play it. ") +
           quoted(scorecard.game, MOST_LINES);
}

std::string markOf(const Scorecard& scorecard) {
    return pointsText(scorecard.mark()) + " of " + pointsText(scorecard.outOf());
}

std::string progressOf(const Scorecard& scorecard) {
    const bool isUnmended = failsToCompile(scorecard) && scorecard.count(Verdict::Passed) == 0;
    const std::string count = isUnmended ? "No check can run" : countOfPassed(scorecard);
    return count + '.' + markSentence(scorecard);
}

std::string reportAsText(const Assignment& assignment, const Scorecard& scorecard,
                         const std::string& fileName) {
    const std::string indent = "      ";
    std::string text = assignment.title + ": " + printable(fileName) + "\n\n";
    Strings reasons;
    for (const CheckResult& result : scorecard.results) {
        if (result.verdict == Verdict::Passed || result.verdict == Verdict::Manual) {
            text += lineOf(result);
        } else if (result.verdict == Verdict::Failed) {
            text += lineOf(result) + '\n' + indented(result.detail, indent) +
                    shiftedRight(outputOf(result), indent) + indented(hintOf(result), indent) +
                    '\n';
        } else if (result.verdict != Verdict::Off && !isAmong(result.detail, reasons)) {
            // All the checks that have one reason stand together, so that it is said once.
            reasons.push_back(result.detail);
            for (const CheckResult& other : scorecard.results) {
                const bool isAlike =
                    other.verdict == result.verdict && other.detail == result.detail;
                text += isAlike ? lineOf(other) : "";
            }
            text += indented(result.detail, indent);
        }
    }
    return text + '\n' + summaryOf(scorecard) + '\n' + closingOf(assignment, scorecard);
}

std::string reportOnOneScreen(const Assignment& assignment, const Scorecard& scorecard,
                              StartedBy start, const std::string& note) {
    // In a window of 24, one line has said what is being checked, and Code::Blocks adds three.
    constexpr std::ptrdiff_t MOST_LINES = 20;
    constexpr std::size_t LEAST_OF_OUTPUT = 6;
    constexpr std::size_t MOST_COLUMNS = 77;
    const CheckResult* const urgent = scorecard.mostUrgent();
    const std::string problem = indented(problemOf(scorecard), "");
    const std::string ending =
        indented(note + '\n' + scorecard.note + '\n' + progressOf(scorecard) + '\n' +
                     nextStep(scorecard, start),
                 "");
    const Excerpt excerpt = proofOf(scorecard);
    std::string output = quoted(excerpt, LEAST_OF_OUTPUT, MOST_COLUMNS);
    std::string rest;
    const auto linesToSpare = [&] {
        const std::string all = problem + output + rest + ending;
        return MOST_LINES - std::count(all.begin(), all.end(), '\n');
    };
    const auto addIfItFits = [&](const std::string& more) {
        const bool fits = std::count(more.begin(), more.end(), '\n') <= linesToSpare();
        rest += fits ? more : "";
        return fits;
    };
    Strings extras;
    for (const Mistake& warning : scorecard.warnings) {
        if (!has(problem, describe(warning.places[0]) + ':')) {  // The evidence may name that line.
            extras.push_back(warningText(warning));
        }
    }
    // A line that the compiler suspects says more than a general hint, so it is never left out.
    if (!extras.empty()) {
        if (!addIfItFits(indented(extras[0], ""))) {
            rest += indented(linesOf(extras[0])[0], "");
        }
        extras.erase(extras.begin());
    }
    if (urgent != nullptr) {
        addIfItFits(indented(hintOf(*urgent), ""));
    }
    // The program's own output has the first claim on the room that is left.
    output = indented(excerpt.heading, "");
    const std::ptrdiff_t room = std::max<std::ptrdiff_t>(linesToSpare(), 0);
    output = quoted(excerpt, static_cast<std::size_t>(room), MOST_COLUMNS);
    if (!scorecard.hasAFault() && scorecard.doubt.empty() && scorecard.outOf() > 0) {
        extras.push_back(leftToTheTeacher(assignment, scorecard));
    }
    for (const std::string& advice : scorecard.advice) {
        extras.push_back("Advice: " + advice);
    }
    for (const std::string& extra : extras) {
        addIfItFits('\n' + indented(extra, ""));
    }
    addIfItFits("\n");
    return problem + output + rest + ending;
}

std::string reportAsJson(const Assignment& assignment, const Scorecard& scorecard) {
    // The scores are to add up to the mark, so the penalties share what they really take from it.
    double penalties = -scorecard.mark();
    for (const CheckResult& result : scorecard.results) {
        penalties += result.earnsItsPoints() ? result.rule.points : 0;
    }
    std::string tests;
    for (const CheckResult& result : scorecard.results) {
        const double taken =
            std::max(std::min(pointsLostBy(result) - result.rule.points, penalties), 0.0);
        penalties -= taken;
        if (result.verdict != Verdict::Off) {
            const double score = result.earnsItsPoints() ? result.rule.points : -taken;
            tests += (tests.empty() ? "\n  " : ",\n  ") + jsonTest(result, score);
        }
    }
    return "{\"score\": " + pointsText(scorecard.mark()) + ", \"output\": " +
           jsonString(summaryOf(scorecard) + '\n' + closingOf(assignment, scorecard)) +
           R"(, "output_format": "text", "extra_data": {"out_of": )" +
           pointsText(scorecard.outOf()) +
           ", \"waiting\": " + pointsText(scorecard.pointsWaiting()) + "}, \"tests\": [" + tests +
           "\n]}\n";
}

}  // namespace course
