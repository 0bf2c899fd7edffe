#include "Report.h"

using namespace std;

namespace checks {

struct RubricLine {
    const char* name;
    int points;
    Rubric rubric;
};

// Only main.cpp can cost the first line: a program that prints this report has compiled the rest.
const RubricLine RUBRIC[] = {{"Compilation", 30, Rubric::None},
                             {"Random X positions", 10, Rubric::RandomItems},
                             {"Flashlight movement", 10, Rubric::Movement},
                             {"Found X stays displayed", 20, Rubric::FoundItemsStay}};
const char* const LEFT_TO_A_PERSON =
    "A person judges the other 30: separate files, public and private, comments.";

struct Judgement {
    Verdict verdict;
    string reason;
};

// A line earns its points only if all of its checks pass.
static Judgement judge(const RubricLine& line, const Findings& findings) {
    if (line.rubric == Rubric::None) {
        const string& error = findings.compiler.errorInMain;
        return {error.empty() ? Verdict::Passed : Verdict::Failed, error};
    }
    Judgement judgement = {Verdict::Passed, ""};
    for (const Result& result : findings.results) {
        if (result.check.rubric == line.rubric && result.verdict == Verdict::Failed) {
            return {Verdict::Failed, result.check.sentence + '\n' + result.details};
        }
        const bool isLeftOut = result.verdict != Verdict::Passed && result.task != 0;
        if (result.check.rubric == line.rubric && isLeftOut) {
            judgement = {Verdict::NotRun, "Some of its checks were not run."};
        }
    }
    return judgement;
}

// Breaks lines to fit a console window. What a student's code printed must not be able to steer the
// terminal or break the JSON, so only ASCII is kept.
static string fitted(const string& text) {
    const size_t WIDTH = 79;
    const size_t INDENT = 10;
    string lines;
    for (string line : mistakes::partsOf(text, '\n')) {
        for (char& character : line) {
            character = character == '\t' ? ' ' : character;
            character = character < ' ' || character > '~' ? '?' : character;
        }
        while (line.size() > WIDTH) {
            const size_t space = line.rfind(' ', WIDTH);
            const size_t end = space > INDENT && space <= WIDTH ? space : WIDTH;
            lines += line.substr(0, end) + '\n';
            line = string(INDENT, ' ') + line.substr(end == space ? end + 1 : end);
        }
        lines += line + '\n';
    }
    return lines;
}

static int countOf(Verdict verdict, const Findings& findings) {
    int count = 0;
    for (const Result& result : findings.results) {
        count += result.task != 0 && result.verdict == verdict ? 1 : 0;
    }
    return count;
}

static const Result* firstFailure(const Findings& findings) {
    for (const Result& result : findings.results) {
        if (result.verdict == Verdict::Failed) {
            return &result;
        }
    }
    return nullptr;
}

static bool isCompilerSure(const CompilersView& compiler) {
    return !compiler.warnings.empty() && compiler.warnings[0].isCertain;
}

bool allPass(const Findings& findings) {
    return firstFailure(findings) == nullptr && findings.compiler.errorInMain.empty() &&
           !isCompilerSure(findings.compiler);
}

static string nextStep(const Findings& findings) {
    if (const Result* const failure = firstFailure(findings)) {
        return (failure->ending.empty() ? "Next: " : "Your code " + failure->ending + " in: ") +
               failure->check.sentence + '\n';
    }
    if (!allPass(findings)) {
        return "Next: Mend what the compiler has found.\n";
    }
    return countOf(Verdict::NotAsked, findings) > 0
               ? ""
               : "Well done. Next, under Build > Select target, choose game to play it,\nand then "
                 "handin to make the zip that you upload.\n";
}

static string lastLines(const Findings& findings) {
    const int passed = countOf(Verdict::Passed, findings);
    const int failed = countOf(Verdict::Failed, findings);
    const int skipped = countOf(Verdict::NotRun, findings);
    return to_string(passed) + " of " + to_string(passed + failed + skipped) + " checks pass." +
           (skipped > 0 ? " Skipped: " + to_string(skipped) + ".\n" : "\n") + nextStep(findings);
}

// A warning about a line that `said` names already is left out.
static string compilersWords(const CompilersView& compiler, size_t mostWarnings,
                             const string& said = "") {
    if (!compiler.errorInMain.empty()) {
        return "The game does not compile:\n" + compiler.errorInMain.substr(0, 140) + '\n';
    }
    string text;
    for (const mistakes::Mistake& warning : compiler.warnings) {
        if (mostWarnings > 0 && !mistakes::holds(said + text, placeOf(warning.lines[0]) + ':')) {
            text += (warning.isCertain ? "Error at " : "Warning at ") + describe(warning);
            --mostWarnings;
        }
    }
    return text;
}

static string headline(const Result& result) {
    const char* const LABELS[] = {"", "skipped ", "ok      ", "FAILED  "};
    return string("  ") + LABELS[static_cast<int>(result.verdict)] + result.check.sentence + '\n';
}

string reportOnOneScreen(const Findings& findings) {
    const Result* const failure = firstFailure(findings);
    const string evidence = failure == nullptr ? ""
                                               : "TASK " + to_string(failure->task) +
                                                     headline(*failure) + failure->details + '\n';
    const string warnings = compilersWords(findings.compiler, failure == nullptr ? 4 : 1, evidence);
    return fitted(evidence + warnings + (warnings.empty() ? "" : "\n") + lastLines(findings));
}

string reportInFull(const Findings& findings) {
    string text;
    int task = 0;
    for (const Result& result : findings.results) {
        if (result.verdict != Verdict::NotAsked && result.task != 0) {
            text += result.task == task ? "" : "TASK " + to_string(result.task) + '\n';
            text += headline(result) + (result.details.empty() ? "" : '\n' + result.details + '\n');
            task = result.task;
        }
    }
    text += '\n' + compilersWords(findings.compiler, findings.compiler.warnings.size()) +
            "Rubric points that a program can judge:\n";
    for (const RubricLine& line : RUBRIC) {
        const Verdict verdict = judge(line, findings).verdict;
        const string earned = verdict == Verdict::Passed ? to_string(line.points) : " 0";
        const string share = earned + " of " + to_string(line.points);
        text += "  " + (verdict == Verdict::NotRun ? "not run " : share) + "  " + line.name + '\n';
    }
    return fitted(text + LEFT_TO_A_PERSON + '\n' + lastLines(findings));
}

static string jsonString(const string& text) {
    string json = "\"";
    for (const char character : text) {
        if (character == '\n' || character == '"' || character == '\\') {
            json += '\\';
        }
        json += character == '\n' ? 'n' : character;
    }
    return json + '"';
}

static string jsonTest(const string& name, Verdict verdict, int points, const string& output) {
    const bool isPassed = verdict == Verdict::Passed;
    return "\n  {\"name\": " + jsonString(name) +
           ", \"status\": " + jsonString(isPassed ? "passed" : "failed") +
           ", \"score\": " + to_string(isPassed ? points : 0) +
           ", \"max_score\": " + to_string(points) + ", \"output\": " + jsonString(fitted(output)) +
           "},";
}

// The rubric lines carry the points. The checks follow with none, to say why.
string reportAsJson(const Findings& findings) {
    string tests;
    int score = 0;
    for (const RubricLine& line : RUBRIC) {
        const Judgement judgement = judge(line, findings);
        score += judgement.verdict == Verdict::Passed ? line.points : 0;
        tests += jsonTest(string("Rubric: ") + line.name, judgement.verdict, line.points,
                          judgement.reason);
    }
    for (const Result& result : findings.results) {
        if (result.verdict != Verdict::NotAsked && result.task != 0) {
            tests += jsonTest("TASK " + to_string(result.task) + ": " + result.check.sentence,
                              result.verdict, 0, result.details);
        }
    }
    const string output = fitted(lastLines(findings) + compilersWords(findings.compiler, 10));
    tests.pop_back();  // JSON allows no comma after the last one.
    return "{\"score\": " + to_string(score) +
           ", \"output\": " + jsonString(output + LEFT_TO_A_PERSON) + ", \"tests\": [" + tests +
           "\n]}\n";
}

}  // namespace checks
