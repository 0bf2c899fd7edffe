#include "course/homework3/workshop/LavaWorkshop.h"

#include <istream>
#include <map>
#include <tuple>

#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"
#include "core/internal/system/Files.h"
#include "course/homework3/Homework3.h"
#include "course/homework3/LavaSettings.h"
#include "course/pack/Handin.h"
#include "course/pack/Placeholders.h"
#include "course/pack/Questions.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

using namespace gridgames;

constexpr const char* FOLDER = "apps/workshop/homework3/";

// Whether it has no code but the starter's, whatever has become of the comments. A teacher's rubric
// may have changed the numbers.
bool isTheBlankStarter(const std::string& text) {
    const auto codeOf = [](const std::string& source) {
        const SourceListing listing(FileTexts{{"any.cpp", source}});
        std::string code;
        for (const SourceLine& line : listing.lines()) {
            std::copy_if(line.code.begin(), line.code.end(), std::back_inserter(code),
                         [](char character) { return character != ' ' && !isDigit(character); });
        }
        return code;
    };
    return codeOf(text) == codeOf(workshop().files.at("euidHW3.cpp"));
}

// A student may rename a file, or go on in a copy or in Word. So these are all the folder's files
// with one of the endings. The blank starter comes last. Of the others, those that are named for
// their job come first, and of those the finished ones.
Strings candidates(const std::string& job, const Strings& endings) {
    std::multimap<std::tuple<bool, bool, bool>, std::string> byRank;
    for (const std::string& file : filesIn(".")) {
        if (endsWithAny(file, endings) && !has(".#~", {file[0]})) {
            const std::string text = bytesIfAny(file);
            byRank.emplace(std::tuple(isCppFile(file) && isTheBlankStarter(text),
                                      !has(lowerCase(file), job), firstMarkedLine(text) > 0),
                           file);
        }
    }
    Strings files;
    for (const auto& ranked : byRank) {
        files.push_back(ranked.second);
    }
    return files;
}

Strings programsHere() {
    return candidates("hw3", {".cpp"});
}

std::string askWhatToCheck(const Console& console) {
    const Strings programs = programsHere();
    const std::string offer = programs.empty() ? "" : " (Enter for " + printable(programs[0]) + ')';
    const std::string typed =
        Questions(console, "build/")
            .readAnswerTo("Type your file's name, or drag it here" + offer + ": ");
    if (!console.in || (typed.empty() && programs.empty())) {
        throw InputError("no file was named (--help says how)");
    }
    return typed.empty() ? programs[0] : fileMeantBy(typed);
}

int handIn(const Console& console) {
    sayWhatHandinIs("check", console);
    const Questions questions(console, "build/");
    const std::string stem = questions.askForId("EUID") + "HW3";
    const std::string program = questions.chooseAFile("program", programsHere());
    if (program.empty()) {
        throw InputError("there is no .cpp file beside Homework3.cbp");
    }
    std::string source = readFile(program);
    if (isUnfilled(source, "// Name:")) {
        fillIn(source, "// Name:", asComment(questions.ask("name")));
    }
    if (isUnfilled(source, "// Section:")) {
        fillIn(source, "// Section:", asComment(questions.ask("section")));
    }
    fillIn(source, "// Date:", today());
    const std::string design = questions.chooseAFile(
        "document", candidates("design", {".txt", ".docx", ".doc", ".odt", ".rtf", ".pdf"}));

    const Assignment lava = asHandedOut(assignment());
    Handin handin(console, "build/", &lava);
    FileTexts files = {{program, source}};
    handin.deliverProgram(stem + ".cpp", source);
    if (design.empty()) {
        handin.warn("There is no design document. Save it here as text, from Word or as a PDF.");
    } else {
        files[design] = readFile(design);
        handin.deliver(stem + "_design" + design.substr(design.rfind('.')), files[design]);
    }
    handin.warnOfMarks(files);
    return handin.finish();
}

// The checks want some details in the banner, and row numbers of two digits want more room.
FileTexts answer(const Variant& variant) {
    std::string source = readFile("apps/handin/euidHW3.cpp");
    source = replaced(replaced(source, "\"Student Name\"", "\"Model Answer\""), "\"EUID\"",
                      "\"ma0001\"");
    source = replaced(source, "euid@my.unt.edu", "ma0001@example.org");
    if (variant[Rows].value > 10) {
        source = replaced(source, R"(cout << "\n ";)", R"(cout << "\n  ";)");
        source = replaced(source, "cout << row;", R"(cout << (row < 10 ? " " : "") << row;)");
    }
    return {{"euidHW3.cpp", source}};
}

}  // namespace

Workshop workshop() {
    Workshop starter = {FOLDER,
                        {"Homework3.cbp"},
                        {
#include "course/homework3/workshop/EmbeddedLavaStarter.inc"
                        },
                        askWhatToCheck,
                        handIn};
    starter.phrases = {
        "WIDTH = {columns};",
        "ROW = {rows};",
        "COLUMN = {columns};",
        "guessesLeft = {guesses};",
        "ROCK_COUNT = {rocks};",
        "EXIT_COUNT = {exits};",
        "EMPTY = '{empty}'",
        "ROCK = '{rock}'",
        "EXIT = '{exit}'",
        "LAVA = '{lava}'",
        "grids to '{empty}'",
        "into '{lava}'",
        "exactly {rocks in words} '{rock}' and {exits in words} '{exit}'",
        "{guesses in words} guesses",
        "{rows} by {columns} tiles",
        "{so many rocks} and {so many exits}",
        "{rows} rows and {columns} columns",
        "such as {rows-1} {columns-1}",
        "{empty} for an empty tile, {rock} for a rock, {exit} for an exit and {lava} for lava"};
    starter.answer = answer;
    return starter;
}

}  // namespace course::homework3
