// The target `handin` of Homework3.cbp: the student's own program and design document.
#include <cctype>
#include <stdexcept>

#include "course/pack/Group.cpp"  // NOLINT(bugprone-suspicious-include)

namespace packer {

// A student may rename a file, or go on in a copy or in Word. So these are all the folder's files
// with one of the endings. Those named for their job come first, and of those the finished ones.
static Words candidates(const std::string& job, const Words& endings) {
    std::multimap<int, std::string> byRank;
    for (const std::string& file : filesUnder("./")) {
        std::string name;
        for (const char letter : file) {
            name += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
        if (folderOf(file).empty() && endsWithAny(name, endings)) {
            const bool isFinished = firstMarkedLine(readFile(file)) == 0;
            byRank.emplace((contains(name, job) ? 0 : 2) + (isFinished ? 0 : 1), file);
        }
    }
    Words files;
    for (const auto& ranked : byRank) {
        files.push_back(ranked.second);
    }
    return files;
}

static int packHomework() {
    const Project checker("./", "Homework3.cbp", {"game", "handin"});
    const std::string stem = askForId("EUID", "build/") + "HW3";
    const std::string program = askWhich("program", candidates("hw3", {".cpp"}));
    if (program.empty()) {
        throw std::runtime_error("there is no .cpp file beside Homework3.cbp");
    }
    std::string source = readFile(program);
    if (isUnfilled(source, "// Name:")) {
        fillIn(source, "// Name:", asComment(askOnce("name", "build/")));
    }
    if (isUnfilled(source, "// Section:")) {
        fillIn(source, "// Section:", asComment(askOnce("section", "build/")));
    }
    fillIn(source, "// Date:", today());
    const std::string design = askWhich(
        "document", candidates("design", {".txt", ".docx", ".doc", ".odt", ".rtf", ".pdf"}));

    Handin handin("build/");
    Files files = {{program, source}};
    handin.deliverProgram(stem + ".cpp", source);
    if (design.empty()) {
        handin.warn("There is no design document. Save it here as text, from Word or as a PDF.");
    } else {
        files[design] = readFile(design);
        handin.deliver(stem + "_design" + design.substr(design.rfind('.')), files[design]);
    }
    handin.runChecks(checker.targets(), {"./" + stem + ".cpp"});
    handin.warnOfMarks(files);
    return handin.finish();
}

}  // namespace packer

int main() {
    return packer::runPacker(packer::packHomework);
}
