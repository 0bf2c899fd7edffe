// Runs the checks in order, and prints the report.

#include <cstdio>
#include <cstdlib>

#include "Check.h"
#include "Console.h"
#include "Guard.h"
#include "Placement.h"
#include "Report.h"

using namespace std;

namespace checks {

const char* const USAGE =
    "Checks your Assignment 8. Exits with 0 if every check passes, and with 1 if not.\n"
    "  --task N   run only the checks of TASK 1, 2 or 3\n"
    "  --all      list every check, every warning and the rubric's points\n"
    "  --json     print the results in Gradescope's format\n";

// Started with this option and a number, the program runs that one check.
const char* const ONE_CHECK_OPTION = "--one-check";
const char* const PASSED = "\n[[passed";

struct Options {
    int task = 0;  // 0 is all three.
    string (*report)(const Findings&) = reportOnOneScreen;
};

static Options readOptions(const vector<string>& words) {
    Options options;
    for (size_t index = 0; index < words.size(); ++index) {
        string word = words[index];
        if (word == "--task" && index + 1 < words.size()) {
            word += "=" + words[++index];
        }
        if (word == "--task=1" || word == "--task=2" || word == "--task=3") {
            options.task = word.back() - '0';
        } else if (word == "--json" || word == "--all") {
            options.report = word == "--json" ? reportAsJson : reportInFull;
        } else if (word == "--help" || word == "-h") {
            finish(USAGE, 0);
        } else {
            fprintf(stderr, "Sorry, the checks do not understand %s.\n%s", word.c_str(), USAGE);
            finish("", 2);
        }
    }
    return options;
}

static vector<Result> listChecks(int onlyTask) {
    vector<Result> results;
    int task = 0;
    for (const auto& checks : {task1Checks(), task2Checks(), task3Checks(), wholeGameChecks()}) {
        task = (task + 1) % 4;
        const Verdict verdict =
            onlyTask == 0 || onlyTask == task ? Verdict::NotRun : Verdict::NotAsked;
        for (const Check& check : checks) {
            results.push_back({task, check, verdict, "", ""});
        }
    }
    return results;
}

// A member that no constructor sets is often 0 by luck, and goes wrong much later. Filling the
// memory that the check is about to use makes it go wrong at once.
static void leaveRubbishOnTheStack() {
    volatile char rubbish[20000];
    for (volatile char& byte : rubbish) {
        byte = RUBBISH;
    }
}

// Returns only if it passes.
static void runHere(const Check& check) {
    resetConsole();
    srand(1);  // So that a failure shows the same board until it is mended.
    leaveRubbishOnTheStack();
    check.run();
}

static string detailsOf(const mistakes::Mistake& mistake, const Check& check) {
    string details = mistakes::describe(mistake);
    const bool hasLine = !mistake.lines.empty() && !mistake.lines[0].file.empty();
    if (hasLine) {
        details += "To stop there, click on that line, press F5 and then F8.\n";
    }
    // The check's own hint is about its own function, which may have nothing to do with a mistake.
    const bool needsHint = !hasLine || mistake.ending == "got stuck";
    return details + (needsHint ? "Hint:     " + check.hint + '\n' : "");
}

static void runApart(Result& result, size_t number) {
    const string output = Program({thisProgram(), ONE_CHECK_OPTION, to_string(number)}).finish();
    const size_t end = min(output.rfind("\n[["), output.size());
    const string verdict = output.substr(end);
    // What comes before that is the student's own notes, of which there may be no end.
    const size_t MOST_NOTES = 2000;
    fputs(output.substr(0, min(end, MOST_NOTES)).c_str(), stderr);
    fputs(end > MOST_NOTES ? "\n(and more)\n" : "", stderr);

    result.verdict = verdict == PASSED ? Verdict::Passed : Verdict::Failed;
    if (mistakes::holds(verdict, FAILED_MARK)) {
        result.details = verdict.substr(string(FAILED_MARK).size());
        result.details +=
            mistakes::holds(verdict, "\nHint: ") ? "" : "Hint:     " + result.check.hint + '\n';
    } else if (result.verdict == Verdict::Failed) {
        mistakes::Mistake mistake =
            mistakes::mistakeIn(verdict, sourceOf, [](mistakes::Words words) {
                words.insert(words.begin(), {"addr2line", "-e", thisProgram()});
                return Program(words).finish();
            });
        if (mistake.what.empty()) {
            mistake = {"the check ended without a word.", "crashed", {}, true};
        }
        result.details = detailsOf(mistake, result.check);
        result.ending = mistake.ending;
    }
}

// The checks go on after a failure, so that each rubric line is judged by itself.
[[noreturn]] static void runAllApart(const Options& options) {
    const CompilerRun compiler;
    vector<Result> results = listChecks(options.task);
    for (size_t number = 0; number < results.size(); ++number) {
        if (results[number].verdict == Verdict::NotRun) {
            runApart(results[number], number);
        }
        // Every later check might take as long again, and one screen shows only the first failure.
        if (results[number].ending == "got stuck" && options.report == reportOnOneScreen) {
            break;
        }
    }
    const Findings findings = {results, compiler.finish()};
    finish(options.report(findings), allPass(findings) ? 0 : 1);
}

static bool isChild(const vector<string>& words) {
    return words.size() == 2 && (words[0] == ONE_CHECK_OPTION || words[0] == ONE_ITEM_OPTION);
}

// This comes before the student's global variables, whose constructors may crash too. It returns
// only in a process that is to run the student's code.
static void begin(int count, char** arguments) {
    static bool hasBegun = false;
    if (hasBegun) {
        return;
    }
    hasBegun = true;
    findThisProgram(arguments[0]);
    const vector<string> words(arguments + 1, arguments + count);
    if (!isChild(words) && (!isDebugged() || readOptions(words).report == reportAsJson)) {
        runAllApart(readOptions(words));
    }
    startGuard();
}

#if defined(__MINGW32__)
__attribute__((constructor(101))) static void beginEarly() {
    begin(__argc, __argv);
}
#elif defined(__GLIBC__) || defined(__APPLE__)
__attribute__((constructor(101))) static void beginEarly(int count, char** arguments) {
    begin(count, arguments);
}
#endif

[[noreturn]] static void runStudentsCode(const vector<string>& words) {
    if (isChild(words)) {
        const auto number = static_cast<unsigned>(atoi(words[1].c_str()));
        if (words[0] == ONE_ITEM_OPTION) {
            finish(placeOfOneItem(number), 0);
        }
        runHere(listChecks(0).at(number).check);
        finish(PASSED, 0);
    }
    for (const Result& result : listChecks(readOptions(words).task)) {
        if (result.verdict == Verdict::NotRun) {
            fprintf(stderr, "Checking: %s\n", result.check.sentence.c_str());
            runHere(result.check);
        }
    }
    finish("These checks pass.\n", 0);
}

}  // namespace checks

int main(int argc, char* argv[]) {
    checks::begin(argc, argv);
    checks::runStudentsCode(vector<string>(argv + 1, argv + argc));
}
