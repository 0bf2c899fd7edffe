// Runs the checks in order, and prints the report.

#include <cstdlib>
#include <iostream>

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
    "  --json     print the results in Gradescope's format\n";

struct Options {
    int task = 0;  // 0 is all three.
    string (*report)(const vector<Result>&) = reportAsText;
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
        } else if (word == "--json") {
            options.report = reportAsJson;
        } else if (word == "--help" || word == "-h") {
            cout << USAGE;
            exit(0);
        } else {
            cerr << "Sorry, the checks do not understand " << word << ".\n" << USAGE;
            exit(2);
        }
    }
    return options;
}

static vector<Result> listChecks(int onlyTask) {
    vector<Result> results;
    int task = 0;
    for (const vector<Check>& checks : {task1Checks(), task2Checks(), task3Checks()}) {
        ++task;
        const bool isAsked = onlyTask == 0 || onlyTask == task;
        for (const Check& check : checks) {
            results.push_back({task, check, isAsked ? Verdict::NotRun : Verdict::NotAsked, ""});
        }
    }
    return results;
}

// A member that no constructor sets is often 0 by luck, and goes wrong much later. Filling the
// memory that the check is about to use makes it go wrong at once.
static void leaveRubbishOnTheStack() {
    volatile char rubbish[20000];
    for (volatile char& byte : rubbish) {
        byte = 1;
    }
}

static void run(Result& result) {
    resetConsole();
    srand(1);  // So that a failure shows the same board until it is mended.
    try {
        leaveRubbishOnTheStack();
        result.check.run();
        result.verdict = Verdict::Passed;
    } catch (const Failure& failure) {
        result.verdict = Verdict::Failed;
        result.details = failure.details;
    } catch (const exception& error) {
        result.verdict = Verdict::Failed;
        result.details = wrapped(string("Seen:     your code threw an exception: ") + error.what());
    }
}

static int runAll(const char* program, const vector<string>& words) {
    if (words.size() == 2 && words[0] == ONE_ITEM_OPTION) {
        return squareOfOneItem(static_cast<unsigned>(atoi(words[1].c_str())));
    }
    const Options options = readOptions(words);
    vector<Result> results = listChecks(options.task);
    startGuard(program);

    // The checks go on after a failure, so that each rubric line is judged by itself.
    for (Result& result : results) {
        if (result.verdict == Verdict::NotAsked) {
            continue;
        }
        const auto reportIfItHas = [&](const char* trouble) {
            result.verdict = Verdict::Stopped;
            result.details = trouble;
            return options.report(results);
        };
        prepare(
            {reportIfItHas("crashed"), reportIfItHas("got stuck"), reportIfItHas("called exit()")});
        run(result);
    }
    finish(options.report(results), allPass(results) ? 0 : 1);
}

}  // namespace checks

int main(int argc, char* argv[]) {
    return checks::runAll(argv[0], vector<string>(argv + 1, argv + argc));
}
