#include "course/assignment8/workshop/StepRunner.h"

#include "core/Errors.h"
#include "course/assignment8/HuntSettings.h"
#include "course/assignment8/workshop/HuntWorkshop.h"
#include "course/assignment8/workshop/steps/StepProtocol.h"
#include "course/judge/RunningChecks.h"
#include "course/project/Pattern.h"
#include "course/runtime/Traps.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

using namespace gridgames;

// A failure shows the same board until it is mended, under a debugger too.
constexpr unsigned FIRST_SEED = 1;

struct Step {
    int number = 0;
    int task = 0;
    Strings functions;
    Rule rule;
};

Transcript runTester(Command tester, const std::string& what, unsigned seed) {
    tester.environment.push_back({STEP_VARIABLE, what});
    tester.environment.push_back({SIDE_VARIABLE, withSettings("{side}")});
    Transcript transcript = GameRunner(tester).play(seed, "", {});
    transcript.opening = replaced(transcript.opening, "\r\n", "\n");
    return transcript;
}

std::optional<std::string> textAfter(const char* mark, const std::string& text) {
    const std::size_t at = text.rfind(mark);
    if (at == std::string::npos) {
        return std::nullopt;
    }
    return text.substr(at + std::string(mark).size());
}

std::vector<Step> listSteps(const Command& tester) {
    std::vector<Step> steps;
    for (const std::string& line : linesOf(runTester(tester, LIST_STEPS, FIRST_SEED).opening)) {
        const Strings fields = partsOf(textAfter(STEP_LISTED, '\n' + line).value_or(""), '\t');
        if (fields.size() == 4) {
            Step& step = steps.emplace_back();
            step.number = static_cast<int>(steps.size()) - 1;
            step.task = std::stoi(fields[0]);
            step.functions = split(fields[2], " ");
            step.rule.sentence = "TASK " + fields[0] + ": " + withSettings(fields[1]);
            step.rule.hint = withSettings(fields[3]);
        }
    }
    if (steps.empty()) {
        throw IoError("the checks could not be started");
    }
    return steps;
}

std::vector<SourceLine> bodyOf(const SourceBlock* function) {
    return function != nullptr ? function->lines : std::vector<SourceLine>();
}

std::string textOf(const SourceBlock* function) {
    std::string text;
    for (const SourceLine& line : bodyOf(function)) {
        text += line.text + '\n';
    }
    return text;
}

// A function counts as written once it differs from the starter's in any way.
std::string whatToWrite(const Step& step, const SourceIndex& source) {
    const SourceIndex asGiven(starter().files);
    std::string blank;
    std::string written;
    for (const std::string& name : step.functions) {
        if (const SourceBlock* const function = source.function(name)) {
            std::string& list =
                textOf(function) == textOf(asGiven.function(name)) ? blank : written;
            list += (list.empty() ? "" : "\n          ") + name + ", at " +
                    describe(function->lines[0]);
        }
    }
    return (blank.empty() ? "" : "Write:    " + blank + '\n') +
           (written.empty() ? "" : "Look at:  " + written);
}

// Whether the function makes a Square of that name, and never puts it anywhere.
bool isThrownAway(const std::string& square, const SourceBlock* function) {
    bool isMade = false;
    bool isPutBack = false;
    for (const SourceLine& line : bodyOf(function)) {
        Strings names;
        isMade = isMade || matches("Square " + square + " =", line.code, names);
        isPutBack = isPutBack || matches("= " + square + " ;", line.code, names);
    }
    return isMade && !isPutBack;
}

// C++ lets a copy be changed and thrown away without a word.
void warnOfChangedCopies(const SourceIndex& source, std::vector<Mistake>& warnings) {
    for (const SourceLine& line : source.lines()) {
        for (const std::string change : {" . light ()", " . darken ()", " . placeItem ()"}) {
            Strings names;
            std::string copy;
            if (matches("at (...)" + change, line.code, names)) {
                copy = "at() gives a copy";
            } else if (matches('%' + change, line.code, names) &&
                       isThrownAway(names[0], source.function(line.function))) {
                copy = names[0] + " is a copy";
            }
            if (!copy.empty()) {
                warnings.push_back({copy + " of a square, so this leaves the grid as it was. "
                                           "Change the square in the grid itself.",
                                    {line},
                                    Severity::Likely});
            }
        }
    }
}

class StepTaker {
public:
    StepTaker(StepsProgram& steps, CompiledProgram& program)
        : program_(program), tester_(steps.commandFor(program)) {}

    StepsTaken takeAll(const CheckOptions& options) {
        Scorecard& scorecard = taken_.scorecard;
        for (const Step& step : listSteps(tester_)) {
            if (options.task != 0 && options.task != step.task) {
                continue;
            }
            // Every later step might take as long again, and one screen shows only the first
            // failure.
            const bool isSkipped = isStuck_ && !options.showAll;
            scorecard.results.push_back(isSkipped ? CheckResult{step.rule, Verdict::Skipped, ""}
                                                  : take(step));
        }
        addWarnings(scorecard, program_.warnings.list());
        warnOfChangedCopies(program_.build.source(), scorecard.warnings);
        std::stable_partition(scorecard.warnings.begin(), scorecard.warnings.end(),
                              [this](const Mistake& warning) {
                                  return isAmong(warning.places[0].function, failingFunctions_);
                              });
        return taken_;
    }

private:
    CheckResult take(const Step& step) {
        const Transcript run = runTester(tester_, std::to_string(step.number), FIRST_SEED);
        CheckResult result = {step.rule, Verdict::Failed, ""};
        const std::optional<std::string> sample = textAfter(STEP_PASSED, run.opening);
        if (sample && (sample->empty() || differsForAnotherSeed(step, *sample))) {
            result.verdict = Verdict::Passed;
            return result;
        }
        if (const std::optional<Mistake> mistake = program_.mistakeIn(run.opening)) {
            isStuck_ = isStuck_ || mistake->isEndlessLoop;
            // The step's own hint is about its own functions, which may have nothing to do with it.
            result.detail = describe(*mistake);
            result.rule.hint = "To stop there, click on that line, press F5 and then F8.";
        } else if (sample) {
            result.detail = "In seven separate runs, the first Board(1) had its item on " +
                            *sample + ".\n" + whatToWrite(step, program_.build.source());
        } else if (const std::optional<std::string> evidence =
                       textAfter(STEP_FAILED, run.opening)) {
            result.detail = evidence->substr(0, evidence->find(OWN_HINT)) +
                            whatToWrite(step, program_.build.source());
            result.rule.hint = textAfter(OWN_HINT, *evidence).value_or(step.rule.hint);
        } else {
            isStuck_ = isStuck_ || run.exit.stop == Stop::TimedOut;
            result.detail =
                "Your code " + whyItEnded(run) + '\n' + whatToWrite(step, program_.build.source());
        }
        if (failingFunctions_.empty()) {
            failingFunctions_ = step.functions;
            taken_.notes = run.opening.substr(0, run.opening.rfind("\n[["));
        }
        return result;
    }

    static std::string whyItEnded(const Transcript& run) {
        if (run.wantsMore) {
            return "reads with scanf, getchar or the like. The checks type only to cin.";
        }
        return run.exit.stop == Stop::Ended ? "ended the program without a word."
                                            : describeBadExit(run.exit);
    }

    bool differsForAnotherSeed(const Step& step, const std::string& sample) const {
        for (unsigned seed = FIRST_SEED + 1; seed < FIRST_SEED + 7; ++seed) {
            if (textAfter(STEP_PASSED,
                          runTester(tester_, std::to_string(step.number), seed).opening) !=
                sample) {
                return true;
            }
        }
        return false;
    }

    CompiledProgram& program_;
    Command tester_;
    StepsTaken taken_;
    Strings failingFunctions_;  // Of the first step that failed.
    bool isStuck_ = false;
};

StepsTaken stoppedBy(const std::string& problem, const std::string& hint) {
    StepsTaken taken;
    taken.scorecard.results = {
        {{COMPILES, "Your code compiles.", 0, "", hint}, Verdict::Failed, problem}};
    return taken;
}

}  // namespace

StepsTaken takeSteps(StepsProgram& steps, CompiledProgram& program, const CheckOptions& options) {
    try {
        requireCompiles(program.build);
        return StepTaker(steps, program).takeAll(options);
    } catch (const Failure& failure) {
        return stoppedBy(failure.evidence, "");
    } catch (const InputError& error) {
        return stoppedBy(error.what(),
                         "Your game compiles, but the checks call more of it. They need the public "
                         "part of each header as it came.");
    }
}

std::vector<EnvironmentVariable> variablesToDebug(int task) {
    return {{DEBUGGER_VARIABLE, "1"},
            {STEP_VARIABLE, std::to_string(task)},
            {SIDE_VARIABLE, withSettings("{side}")},
            {SEED_VARIABLE, std::to_string(FIRST_SEED)}};
}

}  // namespace course::assignment8
