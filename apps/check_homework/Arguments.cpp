#include "check_homework/Arguments.h"

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "core/internal/system/FileNames.h"

namespace checker {
namespace {

using namespace gridgames;

void store(const std::string& name, const std::string& value, Arguments& arguments) {
    constexpr long long LAST_SERIES = 1'000'000;
    if (value.empty() || value.compare(0, 2, "--") == 0) {
        throw InputError(name + " needs a value");
    }
    if (name == "--compiler") {
        arguments.compiler = fileMeantBy(value);
    } else if (name == "--csv") {
        arguments.csvFile = fileMeantBy(value);
    } else if (const std::optional<long long> series = parseInRange(value, 0, LAST_SERIES)) {
        arguments.series = static_cast<unsigned>(*series);
    } else {
        throw InputError(name + " needs " + describeRange(0, LAST_SERIES) + ", not '" + value +
                         "'");
    }
}

}  // namespace

Arguments parseArguments(const std::vector<std::string>& words) {
    Arguments arguments;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string name = word->substr(0, word->find('='));
        if (name == "--compiler" || name == "--csv" || name == "--seed") {
            if (name != *word) {
                store(name, word->substr(name.size() + 1), arguments);
            } else {
                store(name, word + 1 == words.end() ? "" : *++word, arguments);
            }
        } else if (*word == "--help" || *word == "-h") {
            arguments.showHelp = true;
        } else if (*word == "--version") {
            arguments.showVersion = true;
        } else if (*word == "--json") {
            arguments.json = true;
        } else if ((*word)[0] == '-') {
            throw InputError("unknown option '" + *word + "' (--help lists the options)");
        } else if (!arguments.target.empty()) {
            throw InputError("give one file, or one folder that holds them all");
        } else {
            arguments.target = fileMeantBy(*word);
        }
    }
    return arguments;
}

const char* usage() {
    return R"(Compiles and plays Homework 3, Escape the Lava, and says which rules it breaks.
It runs that code with your rights, and is no sandbox.

Usage: check_homework [options] FILE.cpp
       check_homework [options] FOLDER      every .cpp file under it

  --compiler NAME  compile with NAME in place of g++
  --json           print Gradescope's results in place of one file's report
  --csv FILE       also write a table for a grade book
  --seed N         play other boards; the same N plays the same ones
  --help           show this text (also -h)
  --version        show the version

Exit status: 0 if all checks pass, 1 if any fails, 2 for a wrong call or no
compiler, and 3 if none fails but some could not be checked.
)";
}

}  // namespace checker
