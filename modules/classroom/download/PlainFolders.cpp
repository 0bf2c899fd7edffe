#include "classroom/download/PlainFolders.h"

#include <algorithm>
#include <set>

#include "core/internal/system/Files.h"
#include "course/system/Strings.h"

namespace course {
namespace {

Files endingIn(const Strings& endings, const Files& files) {
    Files found;
    std::copy_if(files.begin(), files.end(), std::back_inserter(found),
                 [&endings](const File& file) { return endsWithAny(file.name, endings); });
    return found;
}

Files archivesAmong(const Files& files) {
    return endingIn({".zip", ".rar", ".7z"}, files);
}

SourceIndex indexOfFile(const File& file) {
    return SourceIndex(FileTexts{{file.name, gridgames::bytesIfAny(file.path)}});
}

// A project file that has all the code under it makes that one project, whatever else is there.
bool areUnderOneProject(const Files& files) {
    const Files projects = endingIn({".cbp"}, files);
    Files code = projects;
    std::copy_if(files.begin(), files.end(), std::back_inserter(code),
                 [](const File& file) { return isCppFile(file.name); });
    const std::string top = commonFolderOf(archivesAmong(files).size() > 1 ? files : code);
    return std::any_of(projects.begin(), projects.end(),
                       [&top](const File& cbp) { return folderOf(cbp.name) == top; });
}

bool includesAHeaderAmong(const Files& files, const File& file) {
    for (const std::string& name : includesIn(gridgames::bytesIfAny(file.path))) {
        if (!isCppFile(name) && std::any_of(files.begin(), files.end(), [&name](const File& other) {
                return endsWithAny('/' + other.name, {'/' + nameOf(name)});
            })) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool isOneStudents(const Files& files, const Assignment& assignment) {
    if (areUnderOneProject(files)) {
        return true;
    }
    // Two mains that lie together and use the student's own headers are one set of classes.
    std::set<std::string> programs;
    int others = 0;
    for (const File& file : files) {
        if (programs.size() > 1) {
            break;
        }
        if (!isCppFile(file.name) || !(assignment.isOneFile() || definesMain(file))) {
            continue;
        }
        if (includesAHeaderAmong(files, file)) {
            programs.insert(folderOf(file.name));
        } else if (assignment.countSigns(indexOfFile(file)) > 0) {
            programs.insert(file.name);
        } else {
            ++others;
        }
    }
    return endingIn({".cbp"}, files).size() <= 1 && archivesAmong(files).size() <= 1 &&
           (programs.empty() ? others <= 1 : programs.size() == 1);
}

bool areAFewProgramsInOneFolder(const Files& files, const Assignment& assignment) {
    constexpr std::size_t MOST_VERSIONS = 3;
    std::set<std::string> folders;
    std::size_t programs = 0;
    for (const File& file : files) {
        if (programs <= MOST_VERSIONS && isCppFile(file.name) &&
            assignment.countSigns(indexOfFile(file)) > 0) {
            folders.insert(folderOf(file.name));
            ++programs;
        }
    }
    return folders.size() == 1 && programs <= MOST_VERSIONS && archivesAmong(files).empty();
}

Files looseProjectAmong(const Files& files) {
    const std::size_t top = commonFolderOf(files).size();
    const auto topFolderOf = [top](const File& file) {
        return file.name.substr(top, file.name.substr(top).find('/') + 1);
    };
    Strings listed;
    for (const File& cbp : endingIn({".cbp"}, files)) {
        if (topFolderOf(cbp).empty()) {
            for (const std::string& name : ProjectFile(gridgames::bytesIfAny(cbp.path)).files()) {
                listed.push_back(name.substr(0, withSlashes(name).find('/')) + '/');
            }
        }
    }
    std::set<std::string> others;
    for (const File& file : files) {
        const std::string folder = topFolderOf(file);
        if (!listed.empty() && !folder.empty() && !isAmong(folder, listed) &&
            (isCppFile(file.name) ? definesMain(file) : endsWithAny(file.name, {".zip"}))) {
            others.insert(folder);
        }
    }
    Files own;
    std::copy_if(files.begin(), files.end(), std::back_inserter(own), [&](const File& file) {
        return others.size() > 1 &&
               (topFolderOf(file).empty() || isAmong(topFolderOf(file), listed));
    });
    return own;
}

bool areInSeveralFolders(const Files& files) {
    const std::size_t common = commonFolderOf(files).size();
    std::set<std::string> folders;
    std::set<std::string> withWork;
    for (const File& file : files) {
        const std::string rest = file.name.substr(common);
        const std::string folder = rest.substr(0, rest.find('/') + 1);
        folders.insert(folder);
        if (isCppFile(rest) || endsWithAny(rest, {".cbp", ".h", ".hpp", ".zip", ".rar", ".7z"})) {
            withWork.insert(folder);
        }
    }
    folders.erase("");
    return folders.size() > 1 && withWork.size() <= 1 && withWork.count("") == 0;
}

}  // namespace course
