#include "course/compile/inspect/FunctionList.h"

#include <algorithm>
#include <map>

#include "core/Errors.h"
#include "core/internal/Text.h"
#include "course/compile/inspect/Dwarf.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// The symbols that the linker is to fill in, by the section that needs them.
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
                mentions.emplace(section, symbol);
            }
        }
    }
    return mentions;
}

// Whether the function whose symbol has this piece calls rand() or an engine, however indirectly.
bool drawsRandomNumbers(const std::string& piece, const Mentions& mentions) {
    Strings reached = {piece};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const auto& [section, symbol] : mentions) {
            if (!has(section, reached[index])) {
                continue;
            }
            if (isAmong(symbol, {"rand", "rand_r", "random"}) ||
                hasAny(symbol, {"_engine", "random_device", "random_shuffle"})) {
                return true;
            }
            if (startsWith(symbol, "_Z") && !isAmong(symbol, reached)) {
                reached.push_back(symbol);
            }
        }
    }
    return false;
}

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
                                  const std::vector<std::string>& symbols,
                                  const Mentions& mentions) {
    std::string name = attributeOf(entry, "name", entries);
    name = name.substr(0, name.find('<'));
    // The linker's name for a function holds the length of its own, and then that.
    const std::string piece = std::to_string(name.size()) + name;
    const bool isUsed =
        std::any_of(mentions.begin(), mentions.end(),
                    [&piece](const auto& mention) { return has(mention.second, piece); });
    std::vector<Function> functions;
    for (const std::string& line : symbols) {
        if (isSymbolOf(name, line)) {
            functions.push_back({name, typeOf(entry, entries), parametersIn(line), isUsed,
                                 drawsRandomNumbers(piece, mentions)});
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
    const Mentions mentions = mentionsIn(lines);
    const std::vector<std::string> symbolLines = split(symbols, "\r\n");
    FunctionList functionList;
    functionList.drawsRandomNumbers = drawsRandomNumbers("main", mentions);
    for (const auto& pair : entries) {
        const DwarfEntry& entry = pair.second;
        const std::string name = attributeOf(entry, "name", entries);
        const bool isOwn = attributeOf(entry, "decl_file", entries) == ownFile &&
                           attributeOf(entry, "artificial", entries).empty();
        if (isOwn && entry.tag == "subprogram" && entry.attributes.count("low_pc") > 0 &&
            name != "main") {
            const auto found = functionsOf(entry, entries, symbolLines, mentions);
            functionList.functions.insert(functionList.functions.end(), found.begin(), found.end());
        } else if (entry.tag == "enumerator" ||
                   (isOwn && entry.tag == "variable" && typeOf(entry, entries) == "const int")) {
            functionList.constants.insert(name);
        }
    }
    return functionList;
}

}  // namespace course
