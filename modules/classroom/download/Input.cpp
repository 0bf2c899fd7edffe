#include "classroom/download/Input.h"

#include <algorithm>
#include <utility>

#include "classroom/download/PlainFolders.h"
#include "classroom/table/MarksTable.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// Its folder is the submission. A path that leads out of that may lead to a classmate's files.
Files filesOfProject(const std::string& cbp) {
    const std::string whole = withSlashes(absolutePath(cbp));
    Files files = filesOf(folderOf(whole) + '.');
    const auto isOfAnother = [&whole](const File& file) {
        return endsWithAny(file.name, {".zip", ".cbp"}) &&
               lowerCase(file.name) != lowerCase(nameOf(whole));
    };
    files.erase(std::remove_if(files.begin(), files.end(), isOfAnother), files.end());
    return files;
}

// The project in its folder, or in the one above, that lists the file. Or else nothing.
std::string projectThatLists(const std::string& file) {
    const std::string here = folderOf(file);
    const std::string inside = nameOf(normalPath(here)) + '/';
    for (const auto& [folder, name] :
         {std::pair(here, nameOf(file)), std::pair(here + "../", inside + nameOf(file))}) {
        for (const std::string& cbp : filesIn(folder)) {
            const std::string xml = endsWithAny(cbp, {".cbp"}) ? bytesIfAny(folder + cbp) : "";
            for (const std::string& listed : ProjectFile(xml).files()) {
                if (lowerCase(withSlashes(listed)) == lowerCase(name)) {
                    return folder + cbp;
                }
            }
        }
    }
    return "";
}

// The files that go with a source file: those of its project, or else the classes beside it if it
// includes one. Nothing if it stands alone.
Files filesAround(const std::string& path) {
    const std::string whole = withSlashes(absolutePath(path));
    if (const std::string cbp = projectThatLists(whole); !cbp.empty()) {
        return filesOfProject(cbp);
    }
    const std::string folder = folderOf(whole);
    const Strings beside = filesIn(folder);
    const Strings included = includesIn(bytesIfAny(whole));
    if (std::none_of(included.begin(), included.end(), [&beside](const std::string& name) {
            return !isCppFile(name) && isAmong(name, beside);
        })) {
        return {};
    }
    const bool hasMain = definesMain(fileAt(path, path));
    Files files;
    for (const FolderEntry& entry : entriesOf(folder)) {
        const File file = fileAt(folder + entry.name, entry.name);
        const bool isOwn = entry.name == nameOf(whole);
        const bool isSource = isCppFile(file.name) || endsWithAny(file.name, {".h", ".hpp"});
        if (isOwn || (isSource && !entry.isLink && !(hasMain && definesMain(file)))) {
            files.push_back(file);
        }
    }
    return files;
}

// The one project file at the top of a folder, if there is such a one.
std::string projectFileIn(const std::string& folder) {
    Strings found = filesIn(folder);
    found.erase(std::remove_if(found.begin(), found.end(),
                               [](const std::string& name) {
                                   return !endsWithAny(name, {".cbp"}) || name[0] == '.';
                               }),
                found.end());
    return found.size() == 1 ? folder + '/' + found[0] : "";
}

// In doubt it is a class, since a row too many is better than a student who has none.
bool holdsAClass(const Input& input, const Assignment& assignment, bool isForGradescope) {
    const Files& files = input.files;
    if (std::any_of(files.begin(), files.end(),
                    [](const File& file) { return uploadCalled(file.name).has_value(); })) {
        return true;
    }
    const bool isFolder = fileKind(input.path) == FileKind::Folder;
    const bool isKnown = uploadCalled(input.name()) ||
                         (!input.table.empty() && hasARowFor(withSlashes(input.path), input.table));
    const bool isOnes = isOneStudents(files, assignment);
    if (isKnown && (!isFolder || isOnes || areAFewProgramsInOneFolder(files, assignment))) {
        return false;
    }
    if (isFolder && assignment.isOneFile() && projectFileIn(input.path).empty()) {
        return !isForGradescope || !isOnes;
    }
    if (isForGradescope || endsWithAny(input.name(), {".cbp"})) {
        return false;
    }
    // Without a table, there is no row to lose.
    if (input.table.empty()) {
        return !isOnes && !isNamedAfter(assignment, input);
    }
    return !isOnes || areInSeveralFolders(files) || !looseProjectAmong(files).empty();
}

std::vector<Submission> submissionsOfAClass(const Files& files, const Input& input,
                                            const Assignment& assignment) {
    std::vector<Submission> submissions = submissionsAmong(files, assignment);
    std::vector<Submission> programs;
    for (Submission& submission : submissions) {
        submission.path = input.path + '/' + submission.student.name;
        if (!isFromAWordProcessor(submission.student.name)) {
            programs.push_back(submission);
        }
    }
    // Many students call their file hw3.cpp, so one that comes alone needs its folder's name too.
    // Any document beside it is then theirs.
    if (programs.size() == 1 && isCppFile(programs[0].student.name)) {
        programs[0].student.name = input.name() + '/' + programs[0].student.name;
        programs[0].files = files;
        return programs;
    }
    return submissions;
}

}  // namespace

Input readInput(const std::string& path, const std::string& table) {
    Input input;
    input.path = path;
    input.table = table;
    input.unzipLimit = table.empty() ? ONE_STUDENT : A_WHOLE_CLASS;
    const FileKind kind = fileKind(path);
    if (kind == FileKind::Folder) {
        input.files = filesOf(path);
    } else if (kind != FileKind::Ordinary) {
        throw InputError(path + ": there is no such file or folder");
    } else if (endsWithAny(path, {".cbp"})) {
        input.files = filesOfProject(path);
    } else if (isArchive(path)) {
        try {
            input.unpacked = std::make_shared<TempFolder>();
            unpack(path, *input.unpacked, input.unzipLimit);
            input.files = filesOf(input.unpacked->path());
        } catch (const InputError& error) {
            input.problem = input.name() + " could not be unpacked: " + error.what() + '.';
        }
    } else {
        input.files = {fileAt(path, input.name())};
        input.isASourceFile = true;
    }
    // A download that cannot be opened is no student, and must get no row.
    if (!input.problem.empty() && !table.empty() && !uploadCalled(input.name())) {
        throw InputError(input.problem);
    }
    return input;
}

Input takenAs(const Assignment& assignment, Input input, bool isForGradescope) {
    input.isAClass = !input.isASourceFile && holdsAClass(input, assignment, isForGradescope);
    if (input.isASourceFile && !assignment.isOneFile()) {
        if (const Files around = filesAround(input.path); !around.empty()) {
            input.files = around;
        }
    } else if (!input.isAClass && fileKind(input.path) == FileKind::Folder) {
        if (const std::string cbp = projectFileIn(input.path); !cbp.empty()) {
            input.files = filesOfProject(cbp);
        }
    }
    return input;
}

bool isNamedAfter(const Assignment& assignment, const Input& input) {
    return !assignment.isOneFile() && has(lowerCase(input.name()), lowerCase(assignment.zipPrefix));
}

std::vector<Submission> submissionsIn(const Input& input, const Assignment& assignment) {
    Files files = input.files;
    if (input.isAClass) {
        files.erase(std::remove_if(files.begin(), files.end(), isBesideATable), files.end());
        return submissionsOfAClass(files, input, assignment);
    }
    for (File& file : files) {
        file.origin = input.path;
    }
    const std::optional<Upload> upload =
        uploadCalled(withSlashes(input.path), withSlashes(input.path));
    Submission submission = {upload ? upload->student : Student{input.path}, files,
                             upload ? upload->comment : "", input.path};
    submission.unzipLimit.bytes = input.unzipLimit.bytes;
    submission.unzipLimit.files = input.unzipLimit.files;
    return {submission};
}

Work workOfOneStudent(const Submission& submission, const Input& input,
                      const Assignment& assignment) {
    Work work = workIn(submission, assignment);
    const bool isAlone = input.isASourceFile && submission.files.size() == 1;
    if (isAlone && (assignment.isOneFile() || !work.project)) {
        work.project = projectOfOneFile(submission.files[0], filesBeside(input.path));
        work.note.clear();
    } else if (!work.project) {
        work.project = Project();
        work.project->problem = input.problem.empty() ? work.note : input.problem;
        work.note.clear();
    }
    if (isAlone) {
        work.documents.reset();
    }
    work.file = input.path;
    return work;
}

}  // namespace course
