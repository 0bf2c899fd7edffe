// check_homework: docs/teaching.md says what it does, and how.
#include <istream>
#include <memory>
#include <ostream>
#include <utility>

#include "check_homework/Arguments.h"
#include "check_homework/report/ClassReport.h"
#include "check_homework/report/Report.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "core/internal/Version.h"
#include "core/internal/system/FileNames.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace checker {
namespace {

using namespace gridgames;

// For a student who has pressed F9, and so has given no arguments.
std::string askForFile(const Console& console) {
    const std::string starter = fileKind("euidHW3.cpp") == FileKind::Ordinary ? "euidHW3.cpp" : "";
    console.out << "Type your file's name, or drag it here"
                << (starter.empty() ? "" : " (Enter for " + starter + ")") << ": ";
    console.flush();
    std::string line;
    const bool isTyped = static_cast<bool>(std::getline(console.in, line));
    const std::string name = fileMeantBy(trim(line.substr(0, line.find('\r'))));
    if (!isTyped || (name.empty() && starter.empty())) {
        throw InputError("no file was named (--help says how)");
    }
    return name.empty() ? starter : name;
}

// Before any work is done. A slip such as `--csv mine.cpp` must not cost anybody a file.
void requirePlaceForTable(const std::string& csvFile) {
    const std::size_t slash = csvFile.find_last_of("/\\");
    if (slash != std::string::npos && fileKind(csvFile.substr(0, slash + 1)) != FileKind::Folder) {
        throw InputError("cannot write " + csvFile + ": there is no such folder");
    }
    if (fileKind(csvFile) == FileKind::Missing) {
        return;
    }
    const std::string start =
        fileKind(csvFile) == FileKind::Ordinary ? readBytes(csvFile).substr(0, 40) : "?";
    if (!start.empty() && start.find("Student,Canvas ID,File") == std::string::npos) {
        throw InputError(csvFile +
                         " exists and is not a table of this program's, so it was left alone");
    }
}

void writeTable(const Arguments& arguments, const std::string& table) {
    try {
        if (!arguments.csvFile.empty()) {
            replaceFile(arguments.csvFile, table);
        }
    } catch (const IoError& error) {
        throw IoError("cannot write " + arguments.csvFile + ": " + error.what());
    }
}

// On a line that the next one replaces.
void showProgress(const std::string& text, const Console& console) {
    if (console.errIsTerminal) {
        console.err << '\r' << std::string(40, ' ') << '\r' << text << std::flush;
    }
}

Verdict checkFile(const Arguments& arguments, const Console& console) {
    if (fileKind(arguments.target) != FileKind::Ordinary) {
        throw InputError(arguments.target + ": there is no such file or folder");
    }
    showProgress("Compiling and playing...", console);
    Compiler compiler(arguments.compiler);
    Build build(compiler, arguments.target);
    const Examination examination = examine(build, arguments.series);
    showProgress("", console);
    console.out << (arguments.json ? reportAsJson(examination)
                                   : reportAsText(examination, arguments.target));
    writeTable(arguments,
               csvHeading(examination) + csvRow(studentOf(arguments.target), examination));
    return examination.overall();
}

Verdict checkFolder(const Arguments& arguments, const Console& console) {
    if (arguments.json) {
        throw InputError("--json reports on one file. For a folder, use --csv");
    }
    const std::vector<std::string> files = filesUnder(arguments.target, {".cpp"});
    if (files.empty()) {
        throw InputError(
            arguments.target +
            ": there is no .cpp file in this folder. If they are in a zip, extract it first");
    }
    Compiler compiler(arguments.compiler);
    const auto startBuild = [&](std::size_t index) {
        return index < files.size()
                   ? std::make_unique<Build>(compiler, arguments.target + '/' + files[index])
                   : nullptr;
    };
    ClassTally tally;
    std::string table;
    std::unique_ptr<Build> next = startBuild(0);
    for (std::size_t index = 0; index < files.size(); ++index) {
        showProgress(
            "Checking " + std::to_string(index + 1) + " of " + std::to_string(files.size()) + "...",
            console);
        // The next student's file compiles while this one's is played.
        const std::unique_ptr<Build> build = std::exchange(next, startBuild(index + 1));
        const Examination examination = examine(*build, arguments.series);
        const Student student = studentOf(files[index]);
        showProgress("", console);
        console.out << lineFor(student, examination);
        console.flush();
        tally.add(examination);
        table += (index == 0 ? csvHeading(examination) : "") + csvRow(student, examination);
    }
    console.out << tally.summary();
    console.flush();
    // A student must not drop out of the marks unnoticed.
    for (const std::string& file :
         filesUnder(arguments.target, {".c", ".c++", ".cc", ".cxx", ".cpp.txt", ".zip"})) {
        console.err << "Not checked, since its name does not end in .cpp: " << printable(file)
                    << '\n';
    }
    writeTable(arguments, table);
    return tally.overall();
}

int run(Arguments arguments, const Console& console) {
    if (arguments.showHelp || arguments.showVersion) {
        console.out << (arguments.showHelp
                            ? usage()
                            : std::string("check_homework (Grid Games) ") + VERSION + '\n');
        console.flush();
        return 0;
    }
    if (arguments.target.empty() && arguments.json) {
        throw InputError("--json needs the name of a file");
    }
    arguments.target = arguments.target.empty() ? askForFile(console) : arguments.target;
    if (!arguments.csvFile.empty()) {
        requirePlaceForTable(arguments.csvFile);
    }
    catchInterrupts();
    const bool isFolder = fileKind(arguments.target) == FileKind::Folder;
    const Verdict verdict =
        isFolder ? checkFolder(arguments, console) : checkFile(arguments, console);
    console.flush();
    if (verdict == Verdict::Passed) {
        return 0;
    }
    return verdict == Verdict::Failed ? 1 : 3;
}

}  // namespace
}  // namespace checker

int main(int argc, char* argv[]) {
    const gridgames::Console console = gridgames::openConsole();
    try {
        return checker::run(checker::parseArguments(gridgames::programArguments(argc, argv)),
                            console);
    } catch (const checker::Interrupted&) {
        checker::endAsInterrupted();
    } catch (const std::exception& error) {
        checker::showProgress("", console);
        console.out.flush();
        console.err << "check_homework: " << gridgames::printable(error.what()) << '\n';
        return 2;
    }
}
