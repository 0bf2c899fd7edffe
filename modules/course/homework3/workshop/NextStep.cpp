#include "course/homework3/workshop/NextStep.h"

#include "course/homework3/FunctionRoles.h"
#include "course/homework3/workshop/LavaWorkshop.h"
#include "course/project/Pattern.h"

namespace course::homework3 {
namespace {

struct Step {
    int number;
    const char* check;  // It passes once the step works.
    std::vector<Role> roles;
};

// As the starter's README has them.
const Step STEPS[] = {{1, "banner", {Role::Banner}},
                      {2, "grid", {Role::Print, Role::Fill}},
                      {3, "hidden-board", {Role::Fill}},
                      {4, "coordinates", {Role::Guess}},
                      {5, "empty-floods", {Role::Lava}}};

// Without comments or spaces.
std::string codeOf(const SourceBlock& function) {
    std::string code;
    for (const SourceLine& line : function.lines) {
        code += replaced(line.code, " ", "");
    }
    return code;
}

// Each of these gives a sentence, or nothing if that is not the cause.
std::string ifNotWritten(const Step& step, const Function& function, LavaProgram& subject) {
    const SourceIndex starters(starter().files);
    const SourceBlock* const own = subject.build().source().function(function.name);
    const SourceBlock* const given = starters.function(function.name);
    if (own == nullptr) {
        return "";
    }
    const std::string place = function.name + ", at " + describe(own->lines[0]);
    if (given == nullptr) {
        return endsWith(codeOf(*own), "){}") ? place + ", has no code in it yet." : "";
    }
    // Step 3 goes on in a function of step 2.
    const bool placesNothing = step.number == 3 && !subject.functionList().drawsRandomNumbers;
    return codeOf(*own) == codeOf(*given) || placesNothing
               ? "Now write step " + std::to_string(step.number) + ", in " + place + '.'
               : "";
}

std::string ifNotCalled(const Function& function, const SourceIndex& source) {
    if (function.isUsed) {
        return "";
    }
    std::string sentence = "Nothing calls " + function.name + '.';
    for (const SourceLine& line : source.lines()) {
        Strings names;
        if (!line.function.empty() && line.function != function.name &&
            matches(function.result + ' ' + function.name + " (", line.code, names)) {
            return sentence + '\n' +
                   describe(
                       Mistake{"this line only declares it. A call has no types in it.", {line}});
        }
    }
    return sentence;
}

std::string causeOf(const Step& step, LavaProgram& subject) {
    for (const Role role : step.roles) {
        const std::vector<Function> found = functionsIn(subject.functionList(), role);
        // Of several with the same types, nobody can say which is meant for the job.
        if (found.size() != 1) {
            continue;
        }
        for (std::string cause : {ifNotWritten(step, found[0], subject),
                                  ifNotCalled(found[0], subject.build().source())}) {
            if (!cause.empty()) {
                return cause;
            }
        }
    }
    return "";
}

}  // namespace

void nameTheFirstCause(Scorecard& scorecard, LavaProgram& subject) {
    for (const Step& step : STEPS) {
        CheckResult& result = *std::find_if(
            scorecard.results.begin(), scorecard.results.end(),
            [&step](const CheckResult& each) { return each.rule.name == step.check; });
        if (result.verdict == Verdict::Passed || result.verdict == Verdict::Off) {
            continue;
        }
        const bool isSeen = !result.output.heading.empty();
        const std::string cause = isSeen ? causeOf(step, subject) : "";
        if (!cause.empty()) {
            result.detail = cause + '\n' + result.detail;
            result.rule.hint.clear();
            scorecard.firstCause = step.check;
        }
        return;
    }
}

}  // namespace course::homework3
