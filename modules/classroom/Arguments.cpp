#include "classroom/Arguments.h"

#include "classroom/Assignments.h"
#include "core/internal/OptionTable.h"
#include "core/internal/Text.h"
#include "core/internal/system/FileNames.h"

namespace course {
namespace {

using namespace gridgames;

std::vector<Option> optionTable() {
    return {{"--assignment", "ID", namesOfAssignments() + ", if the files leave a doubt", ""},
            {"--compiler", "NAME", "compile with NAME in place of g++", ""},
            {"--flags", "FLAGS", "use the course's flags, as in \"-std=c++11 -Wextra\"", ""},
            {"--all", "", "list every check, not only what fits one screen", ""},
            {"--json", "", "print one student's results for Gradescope", ""},
            {"--csv", "FILE", "write or renew a table of marks, and feedback", ""},
            {"--gradebook", "FILE", "fill a copy of this export from that table", ""},
            {"--column", "TEXT", "the heading to fill there, or a part of it", ""},
            {"--scale", "", "scale the marks to that column's points", ""},
            {"--rubric", "FILE", "change the checks' points, or turn some off", ""},
            {"--show-rubric", "", "print the usual points, as a file for --rubric", ""},
            {"--seed", "N", "play other boards; the same N plays the same ones", ""},
            {"--unconfined", "", "let the programs reach all that you can", ""},
            {"--help", "", "show this text (also -h)", ""},
            {"--version", "", "show the version", ""}};
}

void store(const std::string& name, const std::string& value, Arguments& arguments) {
    if (name == "--assignment") {
        arguments.assignment = value.empty() ? "" : assignmentCalled(value).name;
    } else if (name == "--gradebook") {
        arguments.gradeBookFile = fileMeantBy(value);
    } else if (name == "--column") {
        arguments.column = value;
    } else if (name == "--scale") {
        arguments.scale = true;
    } else if (name == "--compiler") {
        arguments.compiler = fileMeantBy(value);
    } else if (name == "--flags") {
        arguments.flags = joined({arguments.flags.value_or(Strings()), split(value, " \t")});
    } else if (name == "--all") {
        arguments.showAll = true;
    } else if (name == "--json") {
        arguments.json = true;
    } else if (name == "--csv") {
        arguments.csvFile = fileMeantBy(value);
    } else if (name == "--rubric") {
        arguments.rubricFile = fileMeantBy(value);
    } else if (name == "--show-rubric") {
        arguments.showRubric = true;
    } else if (name == "--seed") {
        arguments.series = static_cast<unsigned>(numberFor(name, value, 0, 1'000'000));
    } else if (name == "--unconfined") {
        arguments.unconfined = true;
    } else if (name == "--help") {
        arguments.showHelp = true;
    } else if (name == "--version") {
        arguments.showVersion = true;
    }
}

}  // namespace

Arguments parseArguments(const std::vector<std::string>& words) {
    const std::vector<Option> table = optionTable();
    Arguments arguments;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (words[index][0] == '-') {
            const Option& option = optionFor(table, words[index]);
            store(option.name, takeValue(option, words, index), arguments);
        } else if (arguments.target.empty()) {
            arguments.target = fileMeantBy(words[index]);
        } else {
            throw InputError("give one file, or one folder that holds them all");
        }
    }
    if (!arguments.gradeBookFile.empty() && arguments.csvFile.empty()) {
        throw InputError("--gradebook needs --csv too, for the table that it is filled from");
    }
    return arguments;
}

std::string usage() {
    return R"(Compiles and plays an assignment, says which rules it breaks, and gives a mark.
On Linux that code is confined to a temporary folder. Elsewhere it has your
rights, so a class or a table needs --unconfined there.

Usage: check_homework [options] FILE.cpp   one student's program
       check_homework [options] PROJECT    one student's zip, folder or .cbp
       check_homework [options] CLASS      a download, as a zip or a folder
       check_homework --csv FILE           take in what you have entered there

)" + listOptions(optionTable()) +
           R"(
Exit status: 0 if all checks pass, 1 if any fails, 2 for a wrong call, no
compiler or a row refused for the grade book, and 3 if none fails but some
could not be checked.
)";
}

}  // namespace course
