#include "classroom/download/Input.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "classroom/Assignments.h"
#include "classroom/download/Owners.h"
#include "classroom/table/TableFile.h"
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
    const bool hasMain = definesMain({path, path, "", "", ""});
    Files files;
    for (const FolderEntry& entry : entriesOf(folder)) {
        const File file = {entry.name, folder + entry.name, entry.name, "", ""};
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

bool isNamedAfter(const Assignment& assignment, const std::string& name) {
    return !assignment.isOneFile() && has(lowerCase(name), lowerCase(assignment.zipPrefix));
}

}  // namespace

Intake::Intake(const Arguments& arguments, const std::string& expected)
    : path_(arguments.target),
      name_(nameOf(normalPath(withSlashes(path_)))),
      unzipLimit_(arguments.csvFile.empty() ? ONE_STUDENT : A_WHOLE_CLASS) {
    readFiles();
    takeAs(arguments.assignment.empty() ? likeliestAssignment(arguments, expected)
                                        : assignmentCalled(arguments.assignment),
           arguments);
    // A download that cannot be opened is no student, and must get no row.
    if (!problem_.empty() && !arguments.csvFile.empty() && !uploadCalled(name_)) {
        throw InputError(problem_);
    }
}

const Assignment& Intake::likeliestAssignment(const Arguments& arguments,
                                              const std::string& expected) {
    // Between equals, a name such as Assg8_login.zip suggests which to try.
    std::multimap<std::pair<double, bool>, const Assignment*, std::greater<>> bySigns;
    for (const Assignment& assignment : assignments()) {
        takeAs(assignment, arguments);
        const double signs = meanOfSigns();
        if (signs >= ALL_SIGNS) {
            return assignment;
        }
        bySigns.emplace(std::pair(signs, isNamedAfter(assignment, name_)), &assignment);
    }
    const Assignment& best = *bySigns.begin()->second;
    if (bySigns.begin()->first.first - std::next(bySigns.begin())->first.first < 1) {
        if (!expected.empty()) {
            return assignmentCalled(expected);
        }
        assumption_ = "The code leaves a doubt, so this was taken for " + best.title +
                      ". If it is not, say so with --assignment.";
    }
    return best;
}

void Intake::takeAs(const Assignment& assignment, const Arguments& arguments) {
    assignment_ = assignment;
    files_ = found_;
    isAClass_ = !isASourceFile_ && holdsAClass(arguments);
    if (isASourceFile_ && !assignment.isOneFile()) {
        if (const Files around = filesAround(path_); !around.empty()) {
            files_ = around;
        }
    } else if (!isAClass_ && fileKind(path_) == FileKind::Folder) {
        if (const std::string cbp = projectFileIn(path_); !cbp.empty()) {
            files_ = filesOfProject(cbp);
        }
    }
}

// In a class, a few students who have any code are enough to tell.
double Intake::meanOfSigns() const {
    if (!isAClass_) {
        return asOneStudents().signs;
    }
    constexpr int ENOUGH = 7;
    double signs = 0;
    int count = 0;
    for (const Submission& submission : submissionsAmong(files_, assignment_)) {
        if (count < ENOUGH) {
            const Work work = workIn(submission, assignment_);
            signs += work.signs;
            count += static_cast<int>(work.project.has_value());
        }
    }
    return signs / std::max(count, 1);
}

void Intake::readFiles() {
    const FileKind kind = fileKind(path_);
    if (kind == FileKind::Folder) {
        found_ = filesOf(path_);
    } else if (kind != FileKind::Ordinary) {
        throw InputError(path_ + ": there is no such file or folder");
    } else if (endsWithAny(path_, {".cbp"})) {
        found_ = filesOfProject(path_);
    } else if (isArchive(path_)) {
        try {
            unpack(path_, unpacked_.emplace(), unzipLimit_);
            found_ = filesOf(unpacked_->path());
        } catch (const InputError& error) {
            problem_ = name_ + " could not be unpacked: " + error.what() + '.';
        }
    } else {
        found_ = {{name_, path_, path_, "", ""}};
        isASourceFile_ = true;
    }
}

// In doubt it is a class, since a row too many is better than a student who has none.
bool Intake::holdsAClass(const Arguments& arguments) const {
    if (std::any_of(files_.begin(), files_.end(),
                    [](const File& file) { return uploadCalled(file.name).has_value(); })) {
        return true;
    }
    const bool isFolder = fileKind(path_) == FileKind::Folder;
    const bool isKnown = uploadCalled(name_) || (!arguments.csvFile.empty() &&
                                                 hasARowFor(withSlashes(path_), arguments.csvFile));
    const bool isOnes = isOneStudents(files_, assignment_);
    if (isKnown && (!isFolder || isOnes || areVersionsOfOneProgram(files_, assignment_))) {
        return false;
    }
    if (isFolder && assignment_.isOneFile() && projectFileIn(path_).empty()) {
        return true;
    }
    if (arguments.json || endsWithAny(name_, {".cbp"})) {
        return false;
    }
    // Without a table, there is no row to lose.
    if (arguments.csvFile.empty()) {
        return !isOnes && !isNamedAfter(assignment_, name_) &&
               !areVersionsOfOneProgram(files_, assignment_);
    }
    return !isOnes || areInSeveralFolders(files_) || !looseProjectAmong(files_).empty();
}

Work Intake::asOneStudents() const {
    const std::string path = withSlashes(path_);
    const std::optional<Upload> upload = uploadCalled(path, path);
    Submission submission = {upload ? upload->student : Student{path_, "", ""}, files_};
    submission.unzipLimit.bytes = unzipLimit_.bytes;
    submission.unzipLimit.files = unzipLimit_.files;
    for (File& file : submission.files) {
        file.origin = path_;
    }
    Work work = workIn(submission, assignment_);
    const bool isAlone = isASourceFile_ && files_.size() == 1;
    if (isAlone && (assignment_.isOneFile() || !work.project)) {
        work.project = projectOfOneFile(submission.files[0]);
        work.note.clear();
    } else if (!work.project) {
        if (!problem_.empty()) {
            work.note = problem_;
        }
        work.project = Project();
        work.project->problem = std::exchange(work.note, "");
    }
    if (isAlone) {
        work.documents.reset();
    }
    work.file = path_;
    return work;
}

}  // namespace course
