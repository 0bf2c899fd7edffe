#include "course/compile/Warnings.h"

#include "core/Errors.h"
#include "course/compile/Portability.h"
#include "course/compile/explain/CompilerLog.h"
#include "course/system/Strings.h"

namespace course {

Warnings::Warnings(const Build& build, const std::string& moreCode) : build_(build) {
    if (build.hasAProgram()) {
        run_.emplace(commandFor({build.folder().allUnitsAsOne("warned", moreCode)}));
    }
}

// GCC follows a variable through branches and loops only when it optimises.
Command Warnings::commandFor(const std::vector<Unit>& units) const {
    const OptionGroups& groups = build_.folder().compiler().options();
    Strings arguments =
        joined({groups.warning, groups.asLinux, {"-fpermissive", "-O2", "-g0", "-S"}});
    for (const Unit& unit : units) {
        arguments.push_back(unit.name + ".cpp");
    }
    return build_.folder().compileCommand(arguments);
}

void Warnings::finish() {
    try {
        if (run_) {
            RunResult result = run_->finish();
            if (!result.succeeded()) {  // Two units may each have a static function of one name.
                result = run_.emplace(commandFor(build_.folder().separateUnits("warned"))).finish();
            }
            list_ = explainWarnings(result.output, build_.listing());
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
