#include "classroom/download/Work.h"

#include <algorithm>
#include <list>

#include "classroom/records/Digest.h"
#include "core/Errors.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "course/judge/ProgramChoice.h"
#include "course/system/Strings.h"
#include "course/system/Zip.h"

namespace course {
namespace {

using namespace gridgames;

struct Unpacked {
    Files files;
    std::list<TempFolder> folders;
    std::string note;
    UnzipLimit unzipLimit;
};

// A zip may hold another, but there it ends.
void addUnpacked(const File& file, int depth, Unpacked& unpacked) {
    if (file.path.empty()) {
        unpacked.note += file.name + " is only a link, and no link is followed. ";
        return;
    }
    if (depth == 2 || !isArchive(file.path)) {
        unpacked.files.push_back(file);
        return;
    }
    try {
        const TempFolder& folder = unpacked.folders.emplace_back();
        unpack(file.path, folder, unpacked.unzipLimit);
        const Files inside = filesOf(folder.path());
        const bool hasCode = std::any_of(inside.begin(), inside.end(),
                                         [](const File& each) { return isCppFile(each.name); });
        for (const File& each : inside) {
            addUnpacked({each.name, each.path, file.origin, file.name, file.time},
                        hasCode ? 2 : depth + 1, unpacked);
        }
    } catch (const InputError& error) {
        unpacked.note += nameOf(file.name) + " could not be unpacked: " + error.what() + ". ";
    }
}

// However an editor has saved it.
Strings wordsIn(const std::string& text) {
    return split(replaced(text, BYTE_ORDER_MARK, ""), " \t\r\n");
}

bool isADesignDocument(const File& file, const Assignment& assignment) {
    if (!has(lowerCase(nameOf(file.name)), "design")) {
        return isFromAWordProcessor(file.name);
    }
    const Strings words = wordsIn(bytesIfAny(file.path, 10'000));
    const FileTexts& starter = assignment.starter.files;
    return !isCppFile(file.name) &&
           std::none_of(starter.begin(), starter.end(),
                        [&words](const auto& given) { return wordsIn(given.second) == words; });
}

}  // namespace

Work workIn(const Submission& submission, const Assignment& assignment) {
    // Loose files come last, so that they win over a zip of the same moment.
    Files files = submission.files;
    std::stable_partition(files.begin(), files.end(),
                          [](const File& file) { return isArchive(file.path); });
    Unpacked unpacked;
    unpacked.unzipLimit = submission.unzipLimit;
    std::string all;
    for (const File& file : files) {
        addUnpacked(file, 0, unpacked);
        if (all.size() <= 200) {
            all += (all.empty() ? "" : ", ") + nameOf(file.name);
        }
    }
    const ProgramChoice choice = chooseProgram(unpacked.files, assignment);
    Work work;
    work.student = submission.student;
    work.signs = choice.signs;
    work.note = unpacked.note + choice.note;
    if (!choice.projects.empty()) {
        work.project = choice.projects[0];
        work.rivals.assign(choice.projects.begin() + 1, choice.projects.end());
        work.file = work.project->origin;
    } else {
        work.file = files.empty() ? submission.receipt : files.back().origin;
        work.note +=
            "There is no C++ code to mark. What came in: " + (all.empty() ? "no file" : all) + '.';
    }
    const std::optional<Upload> upload = uploadCalled(work.file);
    work.isLate = upload && upload->isLate;
    work.prefix = upload ? upload->prefix : "";
    work.time = std::max(choice.time, upload ? upload->time : "");
    work.comment = submission.comment;
    work.documents = "";
    for (const File& file : unpacked.files) {
        if (assignment.hasDesignDocument && isADesignDocument(file, assignment)) {
            work.documents = digestOf(*work.documents + bytesIfAny(file.path));
            work.documentTexts[file.name] = bytesIfAny(file.path, ONE_STUDENT.mostBytes);
        }
    }
    work.note = trim(work.note);
    return work;
}

FileTexts sourcesOf(const Work& work) {
    const Project project = work.project.value_or(Project());
    const FileTexts inUse = textsInUse(project);
    FileTexts sources;
    for (const auto& [name, text] : inUse.empty() ? project.texts : inUse) {
        if (!endsWithAny(name, {".cbp"})) {
            sources[isCppFile(name) || project.texts.size() > 1 ? name : name + ".cpp"] = text;
        }
    }
    return sources;
}

}  // namespace course
