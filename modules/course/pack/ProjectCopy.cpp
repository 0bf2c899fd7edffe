#include "course/pack/ProjectCopy.h"

#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/project/CodeBlocks.h"
#include "course/project/Pattern.h"
#include "course/project/Project.h"
#include "course/project/SourceListing.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

std::string stemOf(const std::string& file) {
    return file.substr(0, file.rfind('.'));
}

// As on Windows, the case does not matter.
bool haveOneName(const std::string& one, const std::string& other) {
    return lowerCase(nameOf(one)) == lowerCase(nameOf(other));
}

// The class that declares a function such as "Board::at" without a body, or null.
const SourceBlock* classThatLacks(const std::string& function, const SourceListing& listing) {
    const Strings parts = split(function, ":");
    const SourceBlock* const owner = parts.size() == 2 ? listing.classCalled(parts[0]) : nullptr;
    for (std::size_t index = 0; owner != nullptr && index < owner->lines.size(); ++index) {
        Strings names;
        const std::string& code = owner->lines[index].code;
        if (matches(parts[1] + " (...) ;", code, names) ||
            matches(parts[1] + " (...) const ;", code, names)) {
            return owner;
        }
    }
    return nullptr;
}

class Copier {
public:
    Copier(const std::string& folder, ProjectFile& project, const Strings& own)
        : folder_(folder), project_(project), own_(own) {}

    ProjectCopy copy() {
        takeWhatIsListed();
        takeWhatIsIncluded();
        takeMissingBodies();
        takeOtherClasses();
        for (const std::string& file : own_) {
            if (copy_.files.count(file) == 0) {
                copy_.unused.push_back(file);
            }
        }
        return copy_;
    }

private:
    void take(const std::string& file) {
        copy_.files[file] = readFile(folder_ + file);
        taken_.push_back(file);
    }

    void takeWhatIsListed() {
        for (const std::string& listed : project_.files()) {
            const std::string file = withSlashes(listed);
            const bool isOutside = startsWith(file, "/") || hasAny('/' + file, {"/../", ":"});
            if (isOutside || fileKind(folder_ + file) != FileKind::Ordinary) {
                copy_.missing.push_back(
                    file + (isOutside ? " (it is outside this folder)" : " (it is gone)"));
                project_.remove(listed);
            } else {
                take(normalPath(file));
            }
        }
    }

    // The first of the likely paths that is the student's, since a spare copy may lie in another
    // folder. Or else any file of that name. Nothing if the copy has one of that name already.
    std::string newFileAmong(const Strings& likelyPaths) const {
        for (const std::string& file : taken_) {
            if (haveOneName(file, likelyPaths[0])) {
                return "";
            }
        }
        for (const std::string& path : joined({likelyPaths, own_})) {
            if (isAmong(normalPath(path), own_) && haveOneName(path, likelyPaths[0])) {
                return normalPath(path);
            }
        }
        return "";
    }

    // File > New > Class suggests the folders include/ and src/.
    std::string newBodyOf(const std::string& header) const {
        const std::string beside = stemOf(header) + ".cpp";
        return newFileAmong({beside, "src/" + nameOf(beside), nameOf(beside)});
    }

    bool isIncludedSomewhere(const std::string& file) const {
        for (const auto& other : copy_.files) {
            for (const std::string& name : includesIn(other.second)) {
                if (haveOneName(name, file)) {
                    return true;
                }
            }
        }
        return false;
    }

    // A .cpp file that another includes must not be compiled by itself too.
    void takeUnsaved(const std::string& file, const std::string& user) {
        if (file.empty()) {
            return;
        }
        take(file);
        if (!isCppFile(file) || !isIncludedSomewhere(file)) {
            project_.add(file, user);
            copy_.unsaved.push_back(file);
        }
    }

    // The list grows on the way, so a class that only a new one uses is found too.
    void takeWhatIsIncluded() {
        std::size_t next = 0;
        while (next < taken_.size()) {
            const std::string user = taken_[next++];
            for (const std::string& name : includesIn(copy_.files[user])) {
                const std::string header =
                    newFileAmong({folderOf(user) + name, name, "include/" + name});
                takeUnsaved(header, user);
                if (!header.empty()) {
                    takeUnsaved(newBodyOf(header), user);
                }
            }
        }
    }

    // Whatever its name, a file belongs if it has a body that a class needs, and none that is there
    // already.
    void takeMissingBodies() {
        for (const std::string& file : own_) {
            if (!isCppFile(file) || copy_.files.count(file) > 0) {
                continue;
            }
            const SourceListing taken(copy_.files);
            const SourceListing other(FileTexts{{file, readFile(folder_ + file)}});
            const SourceBlock* needer = nullptr;
            bool isASpare = false;
            for (const SourceBlock& body : other.blocks()) {
                isASpare = isASpare || taken.function(body.name) != nullptr;
                if (const SourceBlock* const owner = classThatLacks(body.name, taken)) {
                    needer = owner;
                }
            }
            if (needer != nullptr && !isASpare) {
                takeUnsaved(file, needer->lines[0].file);
            }
        }
    }

    // A class that nothing uses yet is the student's work too. It is not compiled, since it may as
    // well be one that they have given up.
    void takeOtherClasses() {
        for (const std::string& file : own_) {
            if (!endsWithAny(file, {".h", ".hpp"}) || newFileAmong({file}) != file ||
                SourceListing(FileTexts{{file, readFile(folder_ + file)}})
                        .classCalled(stemOf(nameOf(file))) == nullptr) {
                continue;
            }
            for (const std::string& part : {file, newBodyOf(file)}) {
                if (!part.empty()) {
                    take(part);
                    copy_.unsaved.push_back(part);
                }
            }
        }
    }

    const std::string& folder_;
    ProjectFile& project_;
    const Strings& own_;
    Strings taken_;
    ProjectCopy copy_;
};

}  // namespace

ProjectCopy copyOfProject(const std::string& folder, const std::string& name,
                          const Strings& toolTargets, const Strings& own) {
    ProjectFile project(readFile(folder + name));
    if (!project.isWhole()) {
        throw InputError(name + " is damaged: it is not a whole Code::Blocks project");
    }
    project.dropTargets(toolTargets);
    ProjectCopy copy = Copier(folder, project, own).copy();
    copy.files[name] = project.xml();
    copy.unused.erase(std::remove(copy.unused.begin(), copy.unused.end(), name), copy.unused.end());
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
