#include "course/homework3/workshop/LavaWorkshop.h"

#include <map>
#include <ostream>
#include <tuple>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "course/homework3/Homework3.h"
#include "course/homework3/LavaSettings.h"
#include "course/judge/Report.h"
#include "course/pack/Handin.h"
#include "course/pack/Placeholders.h"
#include "course/pack/Questions.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

using namespace gridgames;

// Whether it has no code but the starter's, whatever has become of the comments. A teacher's rubric
// may have changed the numbers.
bool isTheBlankStarter(const std::string& text) {
    const auto codeOf = [](const std::string& program) {
        const SourceIndex source(FileTexts{{"any.cpp", program}});
        std::string code;
        for (const SourceLine& line : source.lines()) {
            std::copy_if(line.code.begin(), line.code.end(), std::back_inserter(code),
                         [](char character) { return character != ' ' && !isDigit(character); });
        }
        return code;
    };
    return codeOf(text) == codeOf(starter().files.at("euidHW3.cpp"));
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
                                      !has(lowerCase(file), job), firstPlaceholderLine(text) > 0),
                           file);
        }
    }
    Strings files;
    for (const auto& ranked : byRank) {
        files.push_back(ranked.second);
    }
    return files;
}

// The one that is checked is the one that is handed in.
std::string chooseOwnProgram(const Questions& questions) {
    if (!isAmong("Homework3.cbp", filesIn("."))) {
        throw InputError("start this in the folder that has Homework3.cbp");
    }
    std::string program = questions.chooseAFile("program", candidates("hw3", {".cpp"}));
    if (program.empty()) {
        throw InputError("there is no .cpp file beside Homework3.cbp");
    }
    return program;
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

bool checkOwnWork(const CheckOptions& options, const Console& console) {
    const Assignment lava = asHandedOut(assignment());
    const std::string file = chooseOwnProgram(Questions(console, "build/"));
    console.out << "Checking " << lava.title << ": " << printable(file) << " ...\n";
    console.flush();
    catchInterrupts();
    Compiler compiler(options.compiler, {}, OBJECT_CACHE);
    const Scorecard scorecard =
        markProject(projectOfOneFile(fileAt(file, file), filesBeside(file)), lava, compiler);
    const std::string fullReport = reportAsText(lava, scorecard, file);
    console.out << (options.showAll ? fullReport
                                    : reportOnOneScreen(lava, scorecard, StartedBy::F9));
    writeFile(FULL_REPORT_FILE, fullReport);
    return !scorecard.hasAFault();
}

int handInOwnWork(const Console& console) {
    sayWhatHandinIs("check", console);
    const Questions questions(console, "build/");
    const std::string stem = questions.askForId("EUID") + "HW3";
    const std::string program = chooseOwnProgram(questions);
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
    handin.warnOfPlaceholders(files);
    return handin.finish();
}

Starter starter() {
    Starter starter;
    starter.folder = "apps/workshop/homework3/";
    starter.files = {
#include "course/homework3/workshop/EmbeddedLavaStarter.inc"
    };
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
