#include "Report.h"

using namespace std;

namespace checks {

struct RubricLine {
    const char* name;
    int points;
    Rubric rubric;
};

// No check counts towards compiling: a program that can print this report has compiled.
const RubricLine RUBRIC[] = {{"Compilation", 30, Rubric::None},
                             {"Random X positions", 10, Rubric::RandomItems},
                             {"Flashlight movement", 10, Rubric::Movement},
                             {"Found X stays displayed", 20, Rubric::FoundItemsStay}};
const char* const LEFT_TO_A_PERSON =
    "A person judges the other 30: separate files, public and private, comments.";

// A line earns its points only if all of its checks pass.
static Verdict verdictOn(const RubricLine& line, const vector<Result>& results) {
    Verdict verdict = Verdict::Passed;
    for (const Result& result : results) {
        if (line.rubric == Rubric::None || result.check.rubric != line.rubric) {
            continue;
        }
        if (result.verdict == Verdict::Failed || result.verdict == Verdict::Stopped) {
            return Verdict::Failed;
        }
        if (result.verdict != Verdict::Passed) {
            verdict = Verdict::NotRun;
        }
    }
    return verdict;
}

// What a student's code printed must not be able to steer the terminal or break the JSON.
static string asciiOnly(string text) {
    for (char& character : text) {
        if (character != '\n' && (character < ' ' || character > '~')) {
            character = '?';
        }
    }
    return text;
}

static string explanation(const Result& result) {
    if (result.verdict == Verdict::Passed) {
        return "";
    }
    if (result.verdict == Verdict::NotRun) {
        return "Not run, because an earlier check stopped the program.\n";
    }
    if (result.verdict == Verdict::Stopped) {
        return "Expected: that your functions return\nSeen:     your code " + result.details +
               '\n' +
               wrapped(
                   "Hint:     Look first at what you changed last. A check runs your constructors "
                   "too. A crash often means an index outside the grid or a pointer that was never "
                   "set, and getting stuck means a loop whose condition never changes.") +
               wrapped("          If it is none of those: " + result.check.hint);
    }
    return asciiOnly(result.details) + wrapped("Hint:     " + result.check.hint);
}

static string lastLines(const vector<Result>& results) {
    int asked = 0;
    int passed = 0;
    string next;
    for (const Result& result : results) {
        asked += result.verdict == Verdict::NotAsked ? 0 : 1;
        passed += result.verdict == Verdict::Passed ? 1 : 0;
        if (result.verdict == Verdict::Stopped) {
            next = "Your code " + result.details + " in: " + result.check.sentence + '\n';
        } else if (result.verdict == Verdict::Failed && next.empty()) {
            next = "Next: " + result.check.sentence + '\n';
        }
    }
    if (passed == static_cast<int>(results.size())) {
        next =
            "Well done. Next, under Build > Select target, choose game to play it,\nand then "
            "handin to make the zip that you upload.\n";
    }
    return to_string(passed) + " of " + to_string(asked) + " checks pass.\n" + next;
}

bool allPass(const vector<Result>& results) {
    for (const Result& result : results) {
        if (result.verdict != Verdict::Passed && result.verdict != Verdict::NotAsked) {
            return false;
        }
    }
    return true;
}

string reportAsText(const vector<Result>& results) {
    string text;
    int task = 0;
    for (const Result& result : results) {
        if (result.verdict == Verdict::NotAsked) {
            continue;
        }
        if (result.task != task) {
            task = result.task;
            text += "TASK " + to_string(task) + '\n';
        }
        if (result.verdict != Verdict::Passed) {
            text += "  FAILED  " + result.check.sentence + "\n\n" + explanation(result);
            break;  // One thing at a time. The later failures often have the same cause.
        }
        text += "  ok      " + result.check.sentence + '\n';
    }
    text += "\nRubric points that a program can judge:\n";
    for (const RubricLine& line : RUBRIC) {
        const Verdict verdict = verdictOn(line, results);
        const string earned = verdict == Verdict::Passed ? to_string(line.points) : " 0";
        const string share = earned + " of " + to_string(line.points);
        text += "  " + (verdict == Verdict::NotRun ? "not run " : share) + "  " + line.name + '\n';
    }
    return text + LEFT_TO_A_PERSON + '\n' + lastLines(results);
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
           ", \"max_score\": " + to_string(points) + ", \"output\": " + jsonString(output) + "},";
}

// The rubric lines carry the points. The checks follow with none, to say why.
string reportAsJson(const vector<Result>& results) {
    string tests;
    int score = 0;
    for (const RubricLine& line : RUBRIC) {
        const Verdict verdict = verdictOn(line, results);
        score += verdict == Verdict::Passed ? line.points : 0;
        tests += jsonTest(string("Rubric: ") + line.name, verdict, line.points,
                          verdict == Verdict::NotRun ? "Some of its checks were not run." : "");
    }
    for (const Result& result : results) {
        if (result.verdict != Verdict::NotAsked) {
            tests += jsonTest("TASK " + to_string(result.task) + ": " + result.check.sentence,
                              result.verdict, 0, explanation(result));
        }
    }
    tests.pop_back();  // JSON allows no comma after the last one.
    return "{\"score\": " + to_string(score) +
           ", \"output\": " + jsonString(lastLines(results) + LEFT_TO_A_PERSON) + ", \"tests\": [" +
           tests + "\n]}\n";
}

}  // namespace checks
