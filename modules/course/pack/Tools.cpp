#include "course/pack/Tools.h"

#include <stdexcept>

#include "course/pack/Text.h"

namespace packer {

Result runTool(const Words& command, const std::string& folder, const std::string& workFolder) {
    const std::string logFile = workFolder + "printed.txt";
    writeFile(logFile, "");
    const int status = run(command, folder, logFile);
    return {status, status == CANNOT_START ? "cannot start " + command[0] : readFile(logFile)};
}

// The compiler is given only paths from `folder`, because on Windows it cannot open every name.
Result build(const std::vector<Target>& targets, const std::string& folder,
             const std::string& subfolder) {
    const std::string chosen = environmentVariable("HANDIN_COMPILER");
    const Words compiler = {chosen.empty() ? "g++" : chosen};
    std::vector<Words> commands;
    std::map<Words, std::string> objectMadeBy;  // Two targets often share a file.
    for (const Target& target : targets) {
        Words link = compiler + Words{"-o", subfolder + target.title + ".exe"};
        for (const std::string& source : target.sources) {
            const Words compile = compiler + target.options + Words{"-w", "-g0", "-c", source};
            std::string& object = objectMadeBy[compile];
            if (object.empty()) {
                object = subfolder + std::to_string(commands.size()) + ".o";
                commands.push_back(compile + Words{"-o", object});
            }
            link.push_back(object);
        }
        commands.push_back(link);
    }
    Result result = {0, ""};
    for (size_t index = 0; index < commands.size() && result.status == 0; ++index) {
        result = runTool(commands[index], folder, folder + subfolder);
    }
    return result;
}

std::string zipAndUnpack(const Files& files, const std::string& workFolder) {
    const std::string cmake = environmentVariable("HANDIN_CMAKE");
    const Archiver archiver =
        cmake.empty() ? systemArchiver()
                      : Archiver{{cmake, "-E", "tar", "cf"}, {cmake, "-E", "tar", "xf"}};
    Words pack = archiver.pack + Words{"../made.zip", cmake.empty() ? "--" : "--format=zip"};
    for (const auto& file : files) {
        writeFile(workFolder + "files/" + file.first, file.second);
        pack.push_back(file.first);
    }
    Result result = runTool(pack, workFolder + "files/", workFolder);
    if (result.status == 0) {
        makeFolders(workFolder + "copy/");
        result = runTool(archiver.unpack + Words{"../made.zip"}, workFolder + "copy/", workFolder);
    }
    if (result.status != 0) {
        throw std::runtime_error(trimmed(result.output) +
                                 "\nYou can zip the files yourself. They are in\n" +
                                 wholePathOf(workFolder + "files"));
    }
    return readFile(workFolder + "made.zip");
}

}  // namespace packer
