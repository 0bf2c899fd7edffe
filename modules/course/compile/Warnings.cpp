#include "course/compile/Warnings.h"

#include "core/Errors.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/ExplainLog.h"
#include "course/system/Strings.h"

namespace course {

Warnings::Warnings(const Build& build, const std::string& moreCode) : build_(build) {
    if (build.hasAProgram()) {
        const BuildFolder& folder = build.folder();
        run_.emplace(commandFor({folder.allUnitsAsOne(CompileFor::Warnings, moreCode)},
                                folder.precompiledHeader(CompileFor::Warnings)));
    }
}

Command Warnings::commandFor(const std::vector<Unit>& units, Strings arguments) const {
    arguments.emplace_back("-S");
    for (const Unit& unit : units) {
        arguments.push_back(unit.name + ".cpp");
    }
    return build_.folder().compileCommand(CompileFor::Warnings, arguments);
}

void Warnings::finish() {
    try {
        if (run_) {
            RunResult result = run_->finish();
            if (!result.succeeded()) {  // Two units may each have a static function of one name.
                const std::vector<Unit> units = build_.folder().separateUnits(CompileFor::Warnings);
                result = run_.emplace(commandFor(units, {})).finish();
            }
            list_ = explainWarnings(result.output, build_.source());
            hasAFunctionWithNoType_ = has(result.output, LACKS_A_TYPE);
        }
    } catch (const gridgames::IoError&) {
        // They are only advice.
    }
    run_.reset();
}

const std::vector<Mistake>& Warnings::list() {
    finish();
    return list_;
}

bool Warnings::hasAFunctionWithNoType() {
    finish();
    return hasAFunctionWithNoType_;
}

}  // namespace course
