#include "course/judge/RunChecksMain.h"

#include <ostream>

#include "core/internal/OptionTable.h"
#include "core/internal/system/FileNames.h"
#include "course/system/ProgramRun.h"

namespace course {

using namespace gridgames;

int runChecksMain(CheckFunction check, int tasks, const Strings& words, const Console& console) {
    std::vector<Option> table = {{"--all", "", "list every check and every warning", ""},
                                 {"--compiler", "NAME", "compile with NAME in place of g++", ""},
                                 {"--help", "", "show this text (also -h)", ""}};
    if (tasks > 0) {
        table.insert(table.begin(),
                     {"--task", "N", "in the workshop, run only the checks of TASK N", ""});
    }
    return runAsMain("run_checks: ", console, [&] {
        CheckOptions options;
        for (std::size_t index = 0; index < words.size(); ++index) {
            const Option& option = optionFor(table, words[index]);
            const std::string value = takeValue(option, words, index);
            if (option.name == "--task") {
                options.task = static_cast<int>(numberFor(option.name, value, 1, tasks));
            } else if (option.name == "--all") {
                options.showAll = true;
            } else if (option.name == "--compiler") {
                options.compiler = fileMeantBy(value);
            } else {
                console.out
                    << "Checks your work. Start it in the folder of our Code::Blocks project.\n\n"
                    << listOptions(table)
                    << "\nExit status: 0 if no check fails, 1 if one does, and 2 if none could be "
                       "run.\n";
                return 0;
            }
        }
        return check(options, console) ? 0 : 1;
    });
}

}  // namespace course
