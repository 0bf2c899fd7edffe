#include "course/pack/ProjectCopy.h"

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/compile/Build.h"
#include "course/project/CodeBlocks.h"
#include "course/project/Project.h"
#include "course/project/SourceIndex.h"

namespace course {
namespace {

using namespace gridgames;

void takeWhatIsListed(const std::string& folder, ProjectFile& cbp, ProjectCopy& copy) {
    for (const std::string& listed : cbp.files()) {
        const std::string file = withSlashes(listed);
        const bool isOutside = startsWith(file, "/") || hasAny('/' + file, {"/../", ":"});
        if (isOutside || fileKind(folder + file) != FileKind::Ordinary) {
            copy.missing.push_back(file +
                                   (isOutside ? " (it is outside this folder)" : " (it is gone)"));
            cbp.remove(listed);
        } else {
            copy.files[normalPath(file)] = readFile(folder + file);
        }
    }
}

// An unlisted unit may be one that the student has given up. As in marking, the linker decides. If
// it cannot, the unit is taken, since a file too many is better than work that is lost.
bool needsItsUnlistedUnits(const Project& project, const std::string& compilersName) {
    try {
        Compiler compiler(compilersName, {}, OBJECT_CACHE);
        const Build build(compiler, project, Mending::Allowed);
        return !build.hasAProgram() || build.project().unlisted.empty();
    } catch (const IoError&) {
        return true;
    }
}

// The checker would take these files all the same. The copy lists them, so that F9 does too.
void takeWhatIsUnlisted(const std::string& folder, const std::string& name, Strings own,
                        const std::string& compiler, ProjectFile& cbp, ProjectCopy& copy) {
    const FileTexts listed = copy.files;
    for (const auto& file : listed) {
        own.push_back(file.first);
    }
    Files files = {fileAt(folder + name, name)};
    for (const std::string& file : own) {
        files.push_back(fileAt(folder + file, file));
    }
    std::map<std::string, Strings> targetsOf;
    for (const Target& target : cbp.targets()) {
        Project project = projectOf(files, files[0], target);
        // One that is listed for another target has not been forgotten.
        const bool hasNewUnits =
            std::any_of(project.unlisted.begin(), project.unlisted.end(),
                        [&listed](const std::string& unit) { return listed.count(unit) == 0; });
        if (!hasNewUnits || !needsItsUnlistedUnits(project, compiler)) {
            project.unlisted.clear();
        }
        for (const std::string& file : filesThatAreCompiled(project)) {
            copy.files[file] = readFile(folder + file);
            // A .cpp file that another includes must not be compiled by itself too.
            if (listed.count(file) == 0 &&
                (!isCppFile(file) || isAmong(file, project.allUnits()))) {
                targetsOf[file].push_back(target.title);
            }
        }
    }
    for (const auto& [file, titles] : targetsOf) {
        cbp.add(file, titles);
        copy.unsaved.push_back(file);
    }
}

// A class that nothing uses yet is the student's work too. It is not compiled, since it may as well
// be one that they have given up.
void takeUnusedClasses(const std::string& folder, const Strings& own, ProjectCopy& copy) {
    const auto takeIfNew = [&](const std::string& file) {
        for (const auto& taken : copy.files) {
            if (lowerCase(nameOf(taken.first)) == lowerCase(nameOf(file))) {
                return false;
            }
        }
        copy.files[file] = readFile(folder + file);
        copy.unsaved.push_back(file);
        return true;
    };
    for (const std::string& header : own) {
        const std::string stem = header.substr(0, header.rfind('.'));
        if (!endsWithAny(header, {".h", ".hpp"}) ||
            SourceIndex(FileTexts{{header, readFile(folder + header)}}).classCalled(nameOf(stem)) ==
                nullptr ||
            !(isAmong(header, copy.unsaved) || takeIfNew(header))) {
            continue;
        }
        for (const std::string& body : {stem + ".cpp", "src/" + nameOf(stem) + ".cpp"}) {
            if (isAmong(body, own)) {
                takeIfNew(body);
            }
        }
    }
}

}  // namespace

ProjectCopy copyOfProject(const std::string& folder, const std::string& name,
                          const Strings& toolTargets, const Strings& own,
                          const std::string& compiler) {
    ProjectFile cbp(readFile(folder + name));
    if (!cbp.isWhole()) {
        throw InputError(name + " is damaged: it is not a whole Code::Blocks project");
    }
    cbp.dropTargets(toolTargets);
    ProjectCopy copy;
    takeWhatIsListed(folder, cbp, copy);
    takeWhatIsUnlisted(folder, name, own, compiler, cbp, copy);
    takeUnusedClasses(folder, own, copy);
    copy.files[name] = cbp.xml();
    for (const std::string& file : own) {
        if (copy.files.count(file) == 0) {
            copy.unused.push_back(file);
        }
    }
    return copy;
}

std::string noteOnUnsaved(const ProjectCopy& copy) {
    if (copy.unsaved.empty()) {
        return "";
    }
    const int others = static_cast<int>(copy.unsaved.size()) - 1;
    return "Your project is not saved: its file lacks " + nameOf(copy.unsaved[0]) +
           (others > 0 ? " and " + countOf(others, "other") : "") +
           ". What it lacks was taken all the same, but choose File > Save everything.";
}

}  // namespace course
