#include "classroom/feedback/OutputFiles.h"

#include "core/internal/system/Files.h"

namespace course {

using namespace gridgames;

void keepACopy(const std::string& file, const std::string& name, const std::string& bytes,
               GradedClass& graded) {
    std::string copy = graded.stem + output::OLD + name;
    if (fileKind(copy) != FileKind::Missing && readFile(copy) != bytes) {
        copy = backupNameFor(copy, bytes);
    }
    writeFile(copy, bytes);
    graded.notices.add("These were edited, or are from an earlier release, so a copy was kept:",
                       file + ", as " + copy);
}

FileTexts makeRoomFor(FileTexts files, const std::set<std::string>& mayBeMending,
                      GradedClass& graded) {
    Strings outdated;
    for (const std::string ending : {output::PAGES, output::FEEDBACK, output::SOURCES}) {
        const std::string folder = graded.stem + ending;
        for (const std::string& name :
             fileKind(folder) == FileKind::Folder ? filesUnder(folder) : Strings()) {
            const std::string file = folder + name;
            const std::string bytes = readFile(file);
            if (files.count(file) > 0 && files[file] == bytes) {
                files.erase(file);
            } else if (graded.records.hasWritten(bytes)) {
                outdated.push_back(file);
            } else if (mayBeMending.count(folder + name.substr(0, name.find('/'))) > 0) {
                graded.notices.add(
                    "You have edited these sources. To mark them, give their folder:", file);
                files.erase(file);
            } else {
                keepACopy(file, ending.substr(1) + name, bytes, graded);
                outdated.push_back(file);
            }
        }
    }
    graded.notices.save();
    for (const std::string& file : outdated) {
        removeFile(file);
    }
    return files;
}

}  // namespace course
