#include "course/compile/inspect/FunctionList.h"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "course/compile/inspect/Dwarf.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// The sections that need the linker to fill in a symbol, by that symbol.
using Mentions = std::multimap<std::string, std::string>;

// It leaves out a function's own name in its own section, and the tables that list functions. The
// code that sets up globals is named after one of them.
Mentions mentionsIn(const std::vector<std::string>& lines) {
    Mentions mentions;
    std::string section;
    for (const std::string& line : lines) {
        if (has(line, "RELOCATION RECORDS FOR [")) {
            section = textBetween(line, "[", "]");
        } else if (!section.empty() && line[0] != ' ' && !has(line, "_GLOBAL__") &&
                   !hasAny(section, {".debug", ".eh_frame", ".pdata", ".xdata"})) {
            const std::string symbol = has(line, "_Z") ? "_Z" + textBetween(line, "_Z", "+- ")
                                                       : split(split(line, " ").back(), "+-")[0];
            if (!has(section, symbol)) {
                mentions.emplace(symbol, section);
            }
        }
    }
    return mentions;
}

// The linker's name for a function holds the length of its own, and then that, as in _Z4drawv.
void addNamesIn(const std::string& symbol, std::set<std::string>& names) {
    for (std::size_t at = 0; at < symbol.size(); ++at) {
        if (isDigit(symbol[at])) {
            char* name = nullptr;
            const std::size_t length = std::strtoul(symbol.c_str() + at, &name, 10);
            names.insert(std::string(name).substr(0, length));
        }
    }
}

struct Calls {
    std::set<std::string> used;    // The functions that some other mentions.
    std::set<std::string> random;  // Those that call rand() or an engine, however indirectly.
};

// It goes from rand() back to its callers, so each call is followed once.
Calls callsIn(const Mentions& mentions) {
    Calls calls;
    Strings waiting;
    for (const auto& [symbol, section] : mentions) {
        addNamesIn(symbol, calls.used);
        if (isAmong(symbol, {"rand", "rand_r", "random"}) ||
            hasAny(symbol, {"_engine", "random_device", "random_shuffle"})) {
            waiting.push_back(section);
        }
    }
    std::set<std::string> seen;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const std::string section = waiting[next];
        addNamesIn(section, calls.random);
        if (has(section, "main")) {
            calls.random.insert("main");
        }
        if (has(section, "_Z") && seen.insert(section).second) {
            const auto [first, last] = mentions.equal_range(section.substr(section.find("_Z")));
            for (auto caller = first; caller != last; ++caller) {
                waiting.push_back(caller->second);
            }
        }
    }
    return calls;
}

// The lines of the table of symbols, by each word in them.
using Symbols = std::map<std::string, Strings>;
constexpr const char* BETWEEN_WORDS = " \t:(<[";

// "char const (*) [5]" and "int", from a line that ends in "draw(char const (*) [5], int)".
std::vector<std::string> parametersIn(const std::string& line) {
    std::vector<std::string> parameters;
    std::size_t end = line.rfind(')');
    int depth = 0;
    for (std::size_t index = end; index > 0 && depth >= 0;) {
        const char mark = line[--index];
        depth += mark == ')' || mark == '>' ? 1 : 0;
        depth -= mark == '(' || mark == '<' ? 1 : 0;
        if ((depth < 0 || (depth == 0 && mark == ',')) && index + 1 < end) {
            parameters.insert(parameters.begin(), trim(line.substr(index + 1, end - index - 1)));
            end = index;
        }
    }
    return parameters;
}

bool isSymbolOf(const std::string& name, const std::string& line) {
    for (const char* before : {" ", "\t", "::"}) {
        for (const char* after : {"(", "<", "[abi:"}) {
            if (has(line, before + name + after) && !has(line, "std::" + name) && has(line, ")")) {
                return true;
            }
        }
    }
    return false;
}

// Compilers lose or add a const in their debugging information. A symbol has the exact parameters,
// but no result. So each of two overloads is listed with both their results.
std::vector<Function> functionsOf(const DwarfEntry& entry, const DwarfEntries& entries,
                                  Symbols& symbols, const Calls& calls) {
    Function function;
    function.name = attributeOf(entry, "name", entries);
    function.name.erase(std::min(function.name.find('<'), function.name.size()));
    const std::string& name = function.name;
    function.result = typeOf(entry, entries);
    function.isUsed = calls.used.count(name) > 0;
    function.drawsRandomNumbers = calls.random.count(name) > 0;
    std::vector<Function> functions;
    for (const std::string& line : symbols[name.substr(0, name.find_first_of(BETWEEN_WORDS))]) {
        if (isSymbolOf(name, line)) {
            function.parameters = parametersIn(line);
            functions.push_back(function);
        }
    }
    if (functions.empty()) {
        throw IoError("objdump did not describe the function " + name);
    }
    return functions;
}

}  // namespace

FunctionList readFunctionList(const std::string& dump, const std::string& symbols) {
    const std::vector<std::string> lines = split(dump, "\r\n");
    const DwarfEntries entries = readEntries(lines);
    const auto main = std::find_if(entries.begin(), entries.end(), [&entries](const auto& pair) {
        return pair.second.tag == "subprogram" &&
               attributeOf(pair.second, "name", entries) == "main";
    });
    if (main == entries.end()) {
        throw IoError("objdump did not describe the program");
    }
    const std::string ownFile = attributeOf(main->second, "decl_file", entries);
    const Calls calls = callsIn(mentionsIn(lines));
    Symbols symbolsByWord;
    for (const std::string& line : split(symbols, "\r\n")) {
        for (const std::string& word : split(line, BETWEEN_WORDS)) {
            Strings& found = symbolsByWord[word];
            if (found.empty() || found.back() != line) {
                found.push_back(line);
            }
        }
    }
    FunctionList functionList;
    functionList.drawsRandomNumbers = calls.random.count("main") > 0;
    for (const auto& pair : entries) {
        const DwarfEntry& entry = pair.second;
        const std::string name = attributeOf(entry, "name", entries);
        const bool isOwn = attributeOf(entry, "decl_file", entries) == ownFile &&
                           attributeOf(entry, "artificial", entries).empty();
        if (isOwn && entry.tag == "subprogram" && entry.attributes.count("low_pc") > 0 &&
            name != "main") {
            const auto found = functionsOf(entry, entries, symbolsByWord, calls);
            functionList.functions.insert(functionList.functions.end(), found.begin(), found.end());
        } else if (entry.tag == "enumerator" ||
                   (isOwn && entry.tag == "variable" && typeOf(entry, entries) == "const int")) {
            functionList.constants.insert(name);
        }
    }
    return functionList;
}

}  // namespace course
