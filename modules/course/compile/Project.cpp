#include "course/compile/Project.h"

#include <algorithm>
#include <set>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "course/base/CodeBlocks.h"
#include "course/base/Folders.h"
#include "course/base/Phrases.h"
#include "course/compile/explain/Source.h"

namespace course {
namespace {

using namespace gridgames;

// Windows does not mind the case of a name. Gives nothing if there is no such file.
std::string fileEndingIn(const Project& project, const std::string& tail) {
    std::string found;
    for (const auto& file : project.texts) {
        if (endsWithAny('/' + file.first, {'/' + tail}) &&
            (found.empty() || file.first.size() < found.size() || file.first == tail)) {
            found = file.first;
        }
    }
    return found;
}

// Spells each #include as the file is spelled, which leaves every line where it was.
void mendIncludes(std::string& text, const Project& project, std::set<std::string>& included) {
    for (std::size_t at = text.find("#include"); at != std::string::npos;
         at = text.find("#include", at + 1)) {
        const std::size_t start = text.find_first_of("\"<\n", at) + 1;
        const std::size_t end = text.find_first_of("\">\n", start);
        if (start == 0 || end == std::string::npos || text[start - 1] == '\n') {
            continue;
        }
        std::string name = withSlashes(text.substr(start, end - start));
        const std::size_t tail = std::min(name.find_first_not_of("./"), name.size());
        const std::string file = fileEndingIn(project, name.substr(tail));
        const bool isOfWindows = isAmong(lowerCase(name), {"conio.h", "windows.h"});
        if (!file.empty() && text[start - 1] == '"') {
            name = name.substr(0, tail) + file.substr(file.size() - (name.size() - tail));
            included.insert(file);
        }
        text.replace(start, end - start, isOfWindows ? lowerCase(name) : name);
    }
}

// Gives the files that others include.
std::set<std::string> mendIncludes(Project& project) {
    std::set<std::string> included;
    for (auto& file : project.texts) {
        mendIncludes(file.second, project, included);
    }
    return included;
}

void followTheProjectFile(Project& project, const Target& target, const std::string& folder) {
    for (const std::string& unit : target.units) {
        // Code::Blocks too goes on without a file that is gone.
        const std::string name = fileEndingIn(project, plainName(folder + withSlashes(unit)));
        if (isUnit(name) && std::count(project.units.begin(), project.units.end(), name) == 0) {
            project.units.push_back(name);
        }
    }
    for (const std::string& include : target.includeFolders) {
        const std::string wanted = lowerCase(plainName(folder + withSlashes(include) + "/x"));
        for (const auto& file : project.texts) {
            if (startsWith(lowerCase(file.first), folderOf(wanted))) {
                project.includeFolders.push_back(file.first.substr(0, wanted.size() - 1));
                break;
            }
        }
    }
    project.options = target.options;
}

void takeEveryUnit(Project& project, const std::set<std::string>& included) {
    std::set<std::string> folders;
    for (const auto& file : project.texts) {
        if (isUnit(file.first) && included.count(file.first) == 0) {
            project.units.push_back(file.first);
        }
        folders.insert(folderOf(file.first));
    }
    project.includeFolders.assign(folders.begin(), folders.end());
}

void readUnit(Project& project, const std::string& name, const File& file) {
    try {
        project.texts[name] = readSource(file.path);
    } catch (const InputError& error) {
        project.obstacle = nameOf(file.name) + " could not be compiled: " + error.what() + '.';
    }
}

}  // namespace

bool isUnit(const std::string& name) {
    return endsWithAny(name, {".cpp", ".cc", ".cxx", ".c++"});
}

Words includesIn(const std::string& text) {
    Words names;
    for (const std::string& line : linesOf(replaced(text, BYTE_ORDER_MARK, ""))) {
        const Words parts = split(line, "\"<>");
        if (parts.size() > 1 && split(parts[0], " \t#") == Words{"include"}) {
            names.push_back(withSlashes(parts[1]));
        }
    }
    return names;
}

// Which of two files with one name is meant depends on the options, so both count.
std::string textWithIncludes(const std::string& file, const Texts& texts) {
    std::string all;
    Words reached = {file};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const std::string& text = texts.at(reached[index]);
        all += reached[index] + '\n' + text;
        for (const std::string& included : includesIn(text)) {
            for (const auto& other : texts) {
                if (endsWithAny('/' + other.first, {'/' + nameOf(included)}) &&
                    !isAmong(other.first, reached)) {
                    reached.push_back(other.first);
                }
            }
        }
    }
    return all;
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

Files filesOf(const std::string& folder) {
    const Words links = filesUnder(folder, Listed::OnlyLinks);
    Files files;
    for (const std::string& found : filesUnder(folder)) {
        // Some zips from Windows have backslashes in their names.
        const std::string name = plainName(withSlashes(found));
        if (!has('/' + name, "/__MACOSX/") && !endsWithAny(found, {"\\"})) {
            const bool isLink = std::binary_search(links.begin(), links.end(), found);
            files.push_back({name, isLink ? "" : folder + '/' + found, name, "", ""});
        }
    }
    return files;
}

Project projectOfOneFile(const File& file) {
    std::string name = nameOf(file.name);
    const auto isOdd = [](char byte) {
        return byte < ' ' || byte > 'z' || has("\"'*:<>?\\", {byte});
    };
    std::replace_if(name.begin(), name.end(), isOdd, '_');
    Project project;
    project.origin = file.origin;
    project.units = {name};
    readUnit(project, name, file);
    mendIncludes(project);
    return project;
}

Project projectOf(const Files& files, const File* cbp, const Target* otherTarget) {
    Files sources;
    std::copy_if(files.begin(), files.end(), std::back_inserter(sources), [cbp](const File& file) {
        return isUnit(file.name) ||
               endsWithAny(file.name, {".h", ".hpp", ".hh", ".hxx", ".inl", ".tpp", ".inc"}) ||
               (cbp != nullptr && file.name == cbp->name);
    });
    // That part is dropped, since a compiler on Windows cannot open every name.
    const std::size_t common = commonFolderOf(sources).size();
    Project project;
    project.system = System::Windows;
    for (const File& file : sources) {
        project.texts[file.name.substr(common)] = bytesIfAny(file.path);
    }
    const std::set<std::string> included = mendIncludes(project);
    if (cbp != nullptr) {
        const Target target =
            otherTarget != nullptr ? *otherTarget : ProjectFile(bytesIfAny(cbp->path)).gameTarget();
        followTheProjectFile(project, target, folderOf(cbp->name.substr(common)));
    }
    if (project.units.empty()) {
        takeEveryUnit(project, included);
    }
    for (const File& file : sources) {
        if (std::count(project.units.begin(), project.units.end(), file.name.substr(common)) > 0) {
            readUnit(project, file.name.substr(common), file);
        }
    }
    mendIncludes(project);
    return project;
}

}  // namespace course
