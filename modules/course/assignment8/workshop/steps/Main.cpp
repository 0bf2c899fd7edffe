// This takes the place of the student's main.cpp. Each step runs in a process of its own, so that a
// crash costs no other its result. Under a debugger they all stay in the one with the breakpoints.

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "Expect.h"
#include "FakeConsole.h"
#include "PlacementChecks.h"
#include "StepProtocol.h"
#include "course/runtime/Harness.h"
#include "course/runtime/Traps.h"

using namespace std;

namespace course {
namespace steps {

struct TaskCheck {
    int task;
    Check check;
};

static vector<TaskCheck> allSteps() {
    vector<TaskCheck> steps;
    int task = 0;
    for (const vector<Check>& checks : {task1Checks(), task2Checks(), task3Checks()}) {
        ++task;
        for (const Check& check : checks) {
            steps.push_back({task, check});
        }
    }
    return steps;
}

// This comes before the student's global variables, whose constructors may crash.
__attribute__((constructor(103))) static void begin() {
    if (strcmp(valueOfVariable(STEP_VARIABLE), LIST_STEPS) == 0) {
        string list;
        for (const TaskCheck& step : allSteps()) {
            const Check& check = step.check;
            list += STEP_LISTED + to_string(step.task) + '\t' + check.sentence + '\t' +
                    check.functions + '\t' + check.hint;
        }
        finish(list, 0);
    }
    // Under a debugger on Windows these steps are a DLL, where this would follow their own end too.
    if (getenv(DEBUGGER_VARIABLE) == nullptr) {
        atexit([] {
            stopAt(Trap::Mistake, "exit() ends the whole program. Return to the caller instead.");
        });
    }
}

// A member that no constructor sets is often 0 by luck, and goes wrong much later. Filling the
// memory that the check is about to use makes it go wrong at once.
static void leaveRubbishOnTheStack() {
    volatile char rubbish[20000];
    for (volatile char& byte : rubbish) {
        byte = RUBBISH;
    }
}

// The traps keep some room beside each array, so the rubbish begins only a little way down.
static void runAmongTheRubbish(const Check& check) {
    volatile char gap[2000];
    gap[0] = RUBBISH;
    check.run();
    gap[1] = gap[0];
}

// Returns only if it passes.
static void run(const Check& check) {
    resetConsole();
    srand(static_cast<unsigned>(atoi(valueOfVariable(SEED_VARIABLE))));
    leaveRubbishOnTheStack();
    runAmongTheRubbish(check);
}

[[noreturn]] static void runWhatIsAsked() {
    const int number = atoi(valueOfVariable(STEP_VARIABLE));
    if (getenv(DEBUGGER_VARIABLE) == nullptr) {
        run(allSteps().at(static_cast<size_t>(number)).check);
        finish(STEP_PASSED + firstPlaceOfAnItem(), 0);
    }
    for (const TaskCheck& step : allSteps()) {
        if (number == 0 || number == step.task) {
            fprintf(stderr, "Checking: %s\n", step.check.sentence);
            run(step.check);
        }
    }
    finish("These checks pass.\n", 0);
}

}  // namespace steps
}  // namespace course

int main() {
    course::steps::runWhatIsAsked();
}
