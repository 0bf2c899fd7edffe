#include "course/project/Project.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/project/Pattern.h"
#include "course/project/ReadSource.h"
#include "course/project/SourceIndex.h"

namespace course {
namespace {

using namespace gridgames;

std::size_t lengthInCommon(const std::string& name, const std::string& file) {
    return commonFolderOf({fileAt("", name), fileAt("", file)}).size();
}

// File > New > Class puts its files beside the project, or in include/ and src/. A file of the same
// name in any other folder is a backup.
bool isABackup(const std::string& name, const Strings& names) {
    const Strings usual = {nameOf(name), "include/" + nameOf(name), "src/" + nameOf(name)};
    return !isAmong(name, usual) && std::find_first_of(names.begin(), names.end(), usual.begin(),
                                                       usual.end()) != names.end();
}

// Those nearest to `file` come first, and of those the ones with the shortest names, since a spare
// copy is likely to have a longer one.
Strings nearestFirst(const Strings& names, const std::string& file) {
    std::multimap<std::tuple<std::size_t, bool, std::size_t>, std::string> byRank;
    for (const std::string& name : names) {
        const std::size_t distance = file.size() - lengthInCommon(name, file);
        byRank.emplace(std::tuple(distance, isABackup(name, names), name.size()), name);
    }
    Strings sorted;
    for (const auto& ranked : byRank) {
        sorted.push_back(ranked.second);
    }
    return sorted;
}

SourceIndex indexOfFile(const std::string& file, const Project& project) {
    return SourceIndex(FileTexts{{file, project.texts.at(file)}});
}

// The functions that belong to a class. Two files may each have a free one of the same name.
Strings methodsIn(const SourceIndex& source) {
    Strings names;
    for (const SourceBlock& block : source.blocks()) {
        if (has(block.name, "::")) {
            names.push_back(block.name);
        }
    }
    return names;
}

// Those that could be linked beside its own. None has a second main, or a second body of a
// function.
Strings otherUnits(const Project& project) {
    Strings taken = withIncludedFiles(project.units, project.texts);
    Strings methods = methodsIn(SourceIndex(textsInUse(project)));
    Strings others;
    for (const auto& file : project.texts) {
        if (isCppFile(file.first) && !isAmong(file.first, taken)) {
            others.push_back(file.first);
        }
    }
    Strings units;
    for (const std::string& unit : nearestFirst(others, project.name)) {
        const SourceIndex source = indexOfFile(unit, project);
        const Strings own = methodsIn(source);
        const bool isASpare =
            std::find_first_of(own.begin(), own.end(), methods.begin(), methods.end()) != own.end();
        if (!isASpare && !source.definesMain()) {
            units.push_back(unit);
            append(methods, own);
        }
    }
    // One that another includes must not be compiled by itself too.
    for (const std::string& unit : Strings(units)) {
        const Strings reached = withIncludedFiles({unit}, project.texts);
        for (const std::string& included : Strings(reached.begin() + 1, reached.end())) {
            units.erase(std::remove(units.begin(), units.end(), included), units.end());
        }
    }
    return units;
}

// Whether the unit has a body for a class of these files, or for a function that they declare.
bool isWantedBy(const SourceIndex& files, const SourceIndex& unit) {
    for (const SourceBlock& body : unit.blocks()) {
        const std::size_t colons = body.name.find("::");
        if (colons != std::string::npos &&
            files.classCalled(body.name.substr(0, colons)) != nullptr) {
            return true;
        }
        for (const SourceLine& line : files.lines()) {
            Strings names;
            if (line.function.empty() && matches(body.name + " (", line.code, names)) {
                return true;
            }
        }
    }
    return false;
}

bool hasAFileCalled(const std::string& name, const Strings& files) {
    return std::any_of(files.begin(), files.end(), [&name](const std::string& file) {
        return endsWithAny('/' + withSlashes(file), {'/' + name});
    });
}

// File > New > Class makes the two together. Whatever the unit holds, it goes with its header.
bool hasAnUnlistedHeader(const std::string& unit, const Project& project, const Strings& listed) {
    const Strings inUse = withIncludedFiles(project.units, project.texts);
    const std::string stem = nameOf(unit.substr(0, unit.rfind('.')));
    for (const std::string& header : {stem + ".h", stem + ".hpp"}) {
        if (hasAFileCalled(header, inUse) && !hasAFileCalled(header, listed)) {
            return !hasAFileCalled(nameOf(unit), inUse);
        }
    }
    return false;
}

// One that is taken may want another, so the search starts again after each. The nearest of two
// files with one name is then always met first.
Strings unlistedUnits(Project project, const Strings& listed) {
    const Strings others = otherUnits(project);
    Strings wanted;
    while (true) {
        const SourceIndex inUse(textsInUse(project));
        const auto next = std::find_if(others.begin(), others.end(), [&](const std::string& unit) {
            return !isAmong(unit, wanted) && (isWantedBy(inUse, indexOfFile(unit, project)) ||
                                              hasAnUnlistedHeader(unit, project, listed));
        });
        if (next == others.end()) {
            return wanted;
        }
        wanted.push_back(*next);
        project.units.push_back(*next);
    }
}

// Gives how many of the target's files are not where it says.
int followTheProjectFile(Project& project, const Target& target) {
    const std::string folder = folderOf(project.name);
    int astray = 0;
    for (const std::string& unit : target.units) {
        // Code::Blocks too goes on without a file that is gone.
        const std::string name = findFile(unit, folder, project.texts);
        if (isCppFile(name) && !isAmong(name, project.units)) {
            project.units.push_back(name);
        }
        const std::string listed = normalPath("top/" + folder + withSlashes(unit));
        const bool isOutside = !startsWith(listed, "top/") || has(unit, ":") || unit[0] == '/';
        if ((isOutside || isCppFile(unit)) && lowerCase(listed) != lowerCase("top/" + name) &&
            ++astray == 1) {
            project.note = "The project lists " + unit +
                           ", which is not among the files that came in" +
                           (name.empty() ? ". " : ", so " + name + " was taken. ");
        }
    }
    for (const std::string& include : target.includeFolders) {
        const std::string wanted = lowerCase(normalPath(folder + withSlashes(include) + "/x"));
        for (const auto& file : project.texts) {
            if (startsWith(lowerCase(file.first), folderOf(wanted))) {
                project.includeFolders.push_back(file.first.substr(0, wanted.size() - 1));
                break;
            }
        }
    }
    project.options = target.options;
    return astray;
}

void readUnit(Project& project, const std::string& name, const File& file) {
    try {
        project.texts[name] = readSource(file.path);
    } catch (const InputError& error) {
        project.problem = nameOf(file.name) + " could not be compiled: " + error.what() + '.';
    }
}

// Those of `others` that lie in the folder, and that a file of the project includes.
void addHeadersOf(const std::string& includer, const std::string& folder, const Files& others,
                  Project& project) {
    if (project.texts.count(includer) == 0) {
        return;
    }
    for (const std::string& name : includesIn(project.texts.at(includer))) {
        for (const File& other : others) {
            const bool isMeant = endsWithAny(name, {".h", ".hpp"}) &&
                                 lowerCase(other.name) == lowerCase(folder + name);
            if (isMeant &&
                project.texts.emplace(nameOf(other.name), bytesIfAny(other.path)).second) {
                project.note +=
                    "The assignment asks for one file, but this one needs " + name + " too. ";
                addHeadersOf(nameOf(other.name), folder, others, project);
            }
        }
    }
}

// The C++ files, and the one that leads them, by the names that a project has for them. The folder
// that they all share is dropped, since a compiler on Windows cannot open every name.
std::map<std::string, File> sourcesAmong(const Files& files, const File& leader) {
    Files sources;
    std::copy_if(files.begin(), files.end(), std::back_inserter(sources), [&](const File& file) {
        return isCppFile(file.name) || file.name == leader.name ||
               endsWithAny(file.name, {".h", ".hpp", ".hh", ".hxx", ".inl", ".tpp", ".inc"});
    });
    const std::size_t common = commonFolderOf(sources).size();
    std::map<std::string, File> byName;
    for (const File& file : sources) {
        byName[file.name.substr(common)] = file;
    }
    return byName;
}

// It has all the texts, and no unit yet.
Project startOfProject(const Files& files, const File& leader) {
    Project project;
    project.origin = leader.origin;
    project.system = System::Windows;
    for (const auto& [name, file] : sourcesAmong(files, leader)) {
        project.texts[name] = bytesIfAny(file.path);
        if (file.name == leader.name) {
            project.name = name;
        }
    }
    return project;
}

Project finished(Project project, const Files& files, const File& leader) {
    if (endsWithAny(leader.name, {".cbp"})) {
        project.unlisted = unlistedUnits(project, ProjectFile(bytesIfAny(leader.path)).files());
    } else {
        append(project.units, otherUnits(project));
    }
    const std::map<std::string, File> sources = sourcesAmong(files, leader);
    for (const std::string& unit : project.units) {
        readUnit(project, unit, sources.at(unit));
    }
    respellIncludes(project.texts, project.includeFolders);
    const Strings inUse = withIncludedFiles(project.allUnits(), project.texts);
    for (const std::string& file : nearestFirst(inUse, project.name)) {
        if (!isAmong(folderOf(file), project.otherFolders)) {
            project.otherFolders.push_back(folderOf(file));
        }
    }
    return project;
}

}  // namespace

bool isCppFile(const std::string& name) {
    return endsWithAny(name, {".cpp", ".cc", ".cxx", ".c++"});
}

std::string commonFolderOf(const Files& files) {
    std::string common = files.empty() ? "" : folderOf(files[0].name);
    for (const File& file : files) {
        while (!startsWith(file.name, common)) {
            common = folderOf(common.substr(0, common.size() - 1));
        }
    }
    return common;
}

File fileAt(const std::string& path, const std::string& name) {
    File file;
    file.name = name;
    file.path = path;
    file.origin = name;
    return file;
}

Files filesOf(const std::string& folder) {
    const Strings links = filesUnder(folder, FileFilter::OnlyLinks);
    Files files;
    for (const std::string& found : filesUnder(folder)) {
        // Some zips from Windows have backslashes in their names.
        const std::string name = normalPath(withSlashes(found));
        if (!has('/' + name, "/__MACOSX/") && !endsWithAny(found, {"\\"})) {
            const bool isLink = std::binary_search(links.begin(), links.end(), found);
            files.push_back(fileAt(isLink ? "" : folder + '/' + found, name));
        }
    }
    return files;
}

Files filesBeside(const std::string& path) {
    const std::string folder = folderOf(withSlashes(absolutePath(path)));
    Files files;
    for (const FolderEntry& entry : entriesOf(folder)) {
        if (!entry.isFolder && !entry.isLink) {
            files.push_back(fileAt(folder + entry.name, entry.name));
        }
    }
    return files;
}

Project projectOfOneFile(const File& file, const Files& others) {
    std::string name = nameOf(file.name);
    const auto isOdd = [](char byte) {
        return byte < ' ' || byte > 'z' || has("\"'*:<>?\\", {byte});
    };
    std::replace_if(name.begin(), name.end(), isOdd, '_');
    Project project;
    project.name = file.name;
    project.origin = file.origin;
    project.units = {name};
    readUnit(project, name, file);
    addHeadersOf(name, folderOf(file.name), others, project);
    respellIncludes(project.texts);
    return project;
}

Project projectOf(const Files& files, const File& cbp, const Target& target) {
    Project project = startOfProject(files, cbp);
    followTheProjectFile(project, target);
    return finished(project, files, cbp);
}

Project projectOf(const Files& files, const File& cbp) {
    const Project start = startOfProject(files, cbp);
    std::multimap<std::tuple<bool, int, std::ptrdiff_t>, Project> byRank;
    for (const Target& target : ProjectFile(bytesIfAny(cbp.path)).targets()) {
        Project project = start;
        const int astray = followTheProjectFile(project, target);
        const auto main = std::find_if(
            project.units.begin(), project.units.end(),
            [&start](const std::string& unit) { return indexOfFile(unit, start).definesMain(); });
        const bool lacksMain = main == project.units.end();
        const auto depth = lacksMain ? 0 : std::count(main->begin(), main->end(), '/');
        byRank.emplace(std::tuple(lacksMain, astray, depth), project);
    }
    return finished(byRank.begin()->second, files, cbp);
}

Project projectAround(const Files& files, const File& main) {
    Project project = startOfProject(files, main);
    project.units = {project.name};
    return finished(project, files, main);
}

FileTexts textsInUse(const Project& project) {
    return project.problem.empty() ? textsWithIncludes(project.allUnits(), project.texts)
                                   : FileTexts();
}

Strings filesThatAreCompiled(const Project& project) {
    Strings files = project.allUnits();
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Strings folders =
            joined({{folderOf(files[index])}, project.includeFolders, project.otherFolders});
        for (const std::string& name : includesIn(project.texts.at(files[index]))) {
            const auto found =
                std::find_if(folders.begin(), folders.end(), [&](const std::string& folder) {
                    return project.texts.count(normalPath(folder + name)) > 0;
                });
            if (found != folders.end() && !isAmong(normalPath(*found + name), files)) {
                files.push_back(normalPath(*found + name));
            }
        }
    }
    return files;
}

bool definesMain(const File& file) {
    const std::string text = bytesIfAny(file.path);
    return has(text, "main") && SourceIndex(FileTexts{{file.name, text}}).definesMain();
}

}  // namespace course
