// The target `handin` of Homework3.cbp: the student's own program and design document.
#include "../../assignment8/packer/Group.cpp"  // NOLINT(bugprone-suspicious-include)

namespace packer {

// A student may have renamed the starter, or have gone on in a copy of it.
static std::string chooseProgram() {
    Words programs;
    for (const std::string& file : filesUnder("./")) {
        if (endsWithAny(file, {".cpp"}) && folderOf(file).empty()) {
            programs.push_back(file);
        }
    }
    if (programs.empty()) {
        throw std::runtime_error("there is no .cpp file beside Homework3.cbp");
    }
    while (programs.size() > 1) {
        print("This folder has several programs:\n");
        for (const std::string& program : programs) {
            print("    " + program + '\n');
        }
        print("Type the name of the one to hand in: ");
        const std::string line = readLine();
        if (line.empty()) {
            throw std::runtime_error("the input ended before you chose a program");
        }
        programs = isAmong(trimmed(line), programs) ? Words{trimmed(line)} : programs;
    }
    return programs[0];
}

// design.docx or design.pdf takes the place of the template, unless that was filled in too.
static Files designDocuments() {
    Files documents;
    for (const std::string& file : filesUnder("./")) {
        if (startsWithAny(file, {"design.", "Design."})) {
            documents[file] = readFile(file);
        }
    }
    const auto plain = documents.find("design.txt");
    if (documents.size() > 1 && plain != documents.end() && contains(plain->second, "(EDIT")) {
        documents.erase(plain);
    }
    return documents;
}

static int packHomework() {
    const Project checker("./", "Homework3.cbp", {"game", "handin"});
    const std::string program = chooseProgram();
    const std::string stem = askForId("EUID", "build/") + "HW3";
    std::string source = readFile(program);
    if (isUnfilled(source, "// Name:")) {
        fillIn(source, "// Name:", asComment(askOnce("name", "build/")));
    }
    if (isUnfilled(source, "// Section:")) {
        fillIn(source, "// Section:", asComment(askOnce("section", "build/")));
    }
    fillIn(source, "// Date:", today());

    Handin handin("build/");
    handin.deliverProgram(stem + ".cpp", source);
    Files files = designDocuments();
    for (const auto& file : files) {
        handin.deliver(stem + "_design" + file.first.substr(file.first.find('.')), file.second);
    }
    if (files.empty()) {
        handin.warn("There is no design document. Save it here as design.txt, .docx or .pdf.");
    }
    handin.runChecks(checker, {"./" + stem + ".cpp"});
    files[program] = source;
    handin.warnOfMarks(files);
    return handin.finish();
}

}  // namespace packer

int main() {
    return packer::runPacker(packer::packHomework);
}
