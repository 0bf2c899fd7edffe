#include "course/Intake.h"

#include <algorithm>

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/Assignments.h"
#include "course/base/Phrases.h"
#include "course/classroom/MarkBook.h"

namespace course {
namespace {

using namespace gridgames;

// A project's files may lie in the folder above it. No other project is wanted then.
Files filesOfProject(const std::string& cbp) {
    const bool reachesUp = hasAny(bytesIfAny(cbp), {"filename=\"../", "filename=\"..\\"});
    const std::string whole = withSlashes(wholePathOf(cbp));
    Files files = filesOf(folderOf(whole) + (reachesUp ? ".." : "."));
    const std::string own = lowerCase(
        '/' + (reachesUp ? nameOf(plainName(folderOf(whole))) + '/' : "") + nameOf(whole));
    files.erase(std::remove_if(files.begin(), files.end(),
                               [&own](const File& file) {
                                   return endsWithAny(file.name, {".zip"}) ||
                                          (endsWithAny(file.name, {".cbp"}) &&
                                           lowerCase('/' + file.name) != own);
                               }),
                files.end());
    return files;
}

// The one project file at the top of a folder, if there is such a one.
std::string projectFileIn(const std::string& folder) {
    Words found = filesIn(folder);
    found.erase(std::remove_if(found.begin(), found.end(),
                               [](const std::string& name) {
                                   return !endsWithAny(name, {".cbp"}) || name[0] == '.';
                               }),
                found.end());
    return found.size() == 1 ? folder + '/' + found[0] : "";
}

}  // namespace

Intake::Intake(const Arguments& arguments)
    : path_(arguments.target),
      name_(nameOf(plainName(withSlashes(path_)))),
      allowance_(arguments.csvFile.empty() ? ONE_STUDENT : A_WHOLE_CLASS) {
    readFiles();
    Files names = files_;
    names.push_back({name_, "", "", "", ""});
    assignment_ = assignmentCalled(arguments.assignment);
    for (const Assignment& other : assignments()) {
        if (arguments.assignment.empty() && !isOneFile_ && other.recognises != nullptr &&
            other.recognises(names)) {
            assignment_ = other;
        }
    }
    isAClass_ = !isOneFile_ && holdsAClass(arguments);
    if (!isAClass_ && fileKind(path_) == FileKind::Folder) {
        if (const std::string cbp = projectFileIn(path_); !cbp.empty()) {
            files_ = filesOfProject(cbp);
        }
    }
    // A download that cannot be opened is no student, and must get no row.
    if (!obstacle_.empty() && !arguments.csvFile.empty() && !uploadCalled(name_)) {
        throw InputError(obstacle_);
    }
}

void Intake::readFiles() {
    const FileKind kind = fileKind(path_);
    if (kind == FileKind::Folder) {
        files_ = filesOf(path_);
    } else if (kind != FileKind::Ordinary) {
        throw InputError(path_ + ": there is no such file or folder");
    } else if (endsWithAny(path_, {".cbp"})) {
        files_ = filesOfProject(path_);
    } else if (isArchive(path_)) {
        try {
            unpack(path_, unpacked_.emplace(), allowance_);
            files_ = filesOf(unpacked_->path());
        } catch (const InputError& error) {
            obstacle_ = name_ + " could not be unpacked: " + error.what() + '.';
        }
    } else {
        files_ = {{name_, path_, path_, "", ""}};
        isOneFile_ = true;
    }
}

// In doubt it is a class, since a row too many is better than a student who has none.
bool Intake::holdsAClass(const Arguments& arguments) const {
    if (std::any_of(files_.begin(), files_.end(),
                    [](const File& file) { return uploadCalled(file.name).has_value(); })) {
        return true;
    }
    const bool isFolder = fileKind(path_) == FileKind::Folder;
    const bool isKnown = uploadCalled(name_) || hasARowFor(withSlashes(path_), arguments.csvFile);
    if (isKnown && (!isFolder || assignment_.isOneStudents(files_))) {
        return false;
    }
    if (isFolder && assignment_.isOneFile()) {
        return true;
    }
    const bool isNamedAsOnes =
        !assignment_.isOneFile() && has(lowerCase(name_), lowerCase(assignment_.zipsStart));
    const bool isSaidToBeOne = arguments.json || endsWithAny(name_, {".cbp"}) ||
                               (isNamedAsOnes && arguments.csvFile.empty());
    return !isSaidToBeOne && (!assignment_.isOneStudents(files_) || areInSeveralFolders(files_));
}

Work Intake::asOneStudents() const {
    const std::string path = withSlashes(path_);
    const std::optional<Upload> upload = uploadCalled(path);
    Submission submission = {upload ? upload->student : Student{path_, "", ""}, files_};
    submission.allowance.bytes = allowance_.bytes;
    submission.allowance.files = allowance_.files;
    for (File& file : submission.files) {
        file.origin = path_;
    }
    Work work = workIn(submission, assignment_);
    if (isOneFile_) {
        work.project = projectOfOneFile(submission.files[0]);
        work.note.clear();
    } else if (!work.project) {
        if (!obstacle_.empty()) {
            work.note = obstacle_;
        }
        work.project = Project();
        work.project->obstacle = work.note;
    }
    work.isPartOfTheirs = isOneFile_;
    work.file = path_;
    return work;
}

}  // namespace course
