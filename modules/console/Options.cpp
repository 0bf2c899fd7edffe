#include "console/Options.h"

#include <ostream>

#include "core/Errors.h"
#include "core/internal/OptionTable.h"
#include "core/internal/Text.h"
#include "core/internal/system/FileNames.h"

namespace gridgames {
namespace {

std::vector<Option> optionTable(const GameInfo& info) {
    std::vector<Option> table;
    const auto add = [&table](const std::string& name, const char* valueName, const char* help,
                              const std::string& excludes) {
        table.push_back({name, valueName, help, excludes});
    };
    // A record holds its own board and settings.
    const std::string records = "--load --replay";
    if (info.hasPuzzle) {
        add("--puzzle", "", "play with clues, so that thinking always wins", records);
    }
    std::string answers;
    for (const Question& question : info.questions) {
        add(std::string("--") + question.name, "N", question.help,
            records + (question.shapesBoard ? " --board" : "") +
                (question.askedInPuzzle ? "" : " --puzzle"));
        answers += question.askedInPuzzle && info.puzzles.empty() ? "" : ' ' + table.back().name;
    }
    if (info.hasPuzzle) {
        add("--daily", "", "play today's puzzle, the same for everyone",
            records + " --seed --board" + answers);
    }
    add("--seed", "N", "play board number N, 0 to 4294967295", records + " --board");
    add("--board", "FILE", "play the board in FILE", records);
    add("--save", "FILE", "write the game to FILE after every move", "--replay");
    add("--load", "FILE", "resume the game saved in FILE", "--replay");
    add("--replay", "FILE", "print the game saved in FILE, move by move", "");
    add("--simulate", "N", "let the hints play N games, 1 to 1000000000", records + " --save");
    add("--plain", "", "type lines instead of using the live screen", "");
    add("--help", "", "show this text (also -h)", "");
    add("--version", "", "show the version", "");
    return table;
}

void store(const std::string& name, const std::string& value, const GameInfo& info,
           Options& options) {
    if (name == "--help") {
        options.showHelp = true;
    } else if (name == "--version") {
        options.showVersion = true;
    } else if (name == "--plain") {
        options.plain = true;
    } else if (name == "--daily" && value.empty()) {  // With a value, it is some game's question.
        options.daily = true;
    } else if (name == "--puzzle") {
        options.mode = Mode::Puzzle;
    } else if (name == "--seed") {
        options.seed = static_cast<std::uint32_t>(numberFor(name, value, 0, UINT32_MAX));
    } else if (name == "--simulate") {
        options.gamesToSimulate = static_cast<int>(numberFor(name, value, 1, 1'000'000'000));
    } else if (name == "--board") {
        options.boardFile = fileMeantBy(value);
    } else if (name == "--save") {
        options.saveFile = fileMeantBy(value);
    } else if (name == "--load") {
        options.loadFile = fileMeantBy(value);
    } else if (name == "--replay") {
        options.replayFile = fileMeantBy(value);
    }
    for (const Question& question : info.questions) {
        if (name.substr(2) == question.name) {
            const long long answer = numberFor(name, value, question.minimum, question.maximum);
            options.settings.push_back({question.name, static_cast<int>(answer)});
        }
    }
}

void refuseConflicts(const std::vector<Option>& given) {
    for (const Option& option : given) {
        for (const std::string& other : split(option.excludes, " ")) {
            if (findOption(given, other) != nullptr) {
                throw InputError(option.name + " cannot be used with " + other);
            }
        }
    }
}

}  // namespace

Options parseOptions(const std::vector<std::string>& arguments, const GameInfo& info) {
    const std::vector<Option> table = optionTable(info);
    std::vector<Option> given;
    Options options;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Option& option = optionFor(table, arguments[index]);
        const std::string value = takeValue(option, arguments, index);
        if (!value.empty() && findOption(given, option.name) != nullptr) {
            throw InputError(option.name + " is given twice");
        }
        given.push_back(option);
        store(option.name, value, info, options);
        if (options.showHelp || options.showVersion) {
            return options;
        }
    }
    refuseConflicts(given);
    return options;
}

void printUsage(const GameInfo& info, std::ostream& out) {
    out << info.title << "\n\nUsage: " << info.name << " [options]\n\n"
        << listOptions(optionTable(info)) << '\n'
        << info.rules;
}

}  // namespace gridgames
