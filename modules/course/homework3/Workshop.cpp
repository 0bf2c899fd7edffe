#include "course/homework3/Workshop.h"

#include <istream>
#include <ostream>

#include "core/internal/Text.h"
#include "core/internal/system/FileNames.h"
#include "core/internal/system/System.h"

namespace course::homework3 {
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

}  // namespace

Workshop workshop() {
    Workshop workshop;
    workshop.folder = "apps/workshop/homework3/";
    workshop.projects = {"Homework3.cbp"};
    workshop.askWhatToCheck = askForFile;
    return workshop;
}

}  // namespace course::homework3
