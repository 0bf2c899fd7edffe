#include "course/pack/Handin.h"

#include <ostream>
#include <utility>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/judge/ProgramChoice.h"
#include "course/judge/Report.h"
#include "course/judge/RunningChecks.h"
#include "course/pack/Placeholders.h"
#include "course/system/Strings.h"
#include "course/system/Zip.h"

namespace course {

using namespace gridgames;

// A .cpp file by itself, or each program of a project. Debug and Release are one, since they share
// their main.cpp.
static std::vector<Project> programsIn(const FileTexts& texts) {
    const TempFolder folder;
    writeFiles(folder.file(""), texts);
    const Files files = filesOf(folder.path());
    std::vector<Project> projects;
    Strings mainFiles;
    for (const File& file : files) {
        if (folderOf(file.name).empty() && endsWithAny(file.name, {".cbp"})) {
            for (const Target& target : ProjectFile(readFile(file.path)).targets()) {
                if (!isAmong(target.mainFile(), mainFiles)) {
                    mainFiles.push_back(target.mainFile());
                    projects.push_back(projectOf(files, file, target));
                }
            }
        }
    }
    return projects.empty() ? std::vector{projectOfOneFile(files.at(0))} : projects;
}

std::string compilerForPacking() {
    const std::string chosen = environmentVariable("HANDIN_COMPILER");
    return chosen.empty() ? "g++" : chosen;
}

void sayWhatHandinIs(const std::string& otherTarget, const Console& console) {
    console.out << "This is the target handin, which packs work for you to upload. To go back,\n"
                << "close this window, and choose " << otherTarget
                << " under Build > Select target.\n\n";
}

Handin::Handin(const Console& console, std::string buildFolder, const Assignment* assignment)
    : console_(console), buildFolder_(std::move(buildFolder)), assignment_(assignment) {
    catchInterrupts();
    removeWithContents(buildFolder_ + "handin-work");
    const std::string output = buildFolder_ + "handin/";
    const std::string earlier = buildFolder_ + "handin-earlier/";
    int number = 1;
    while (!filesIn(earlier + std::to_string(number)).empty()) {
        ++number;
    }
    for (const std::string& file : filesIn(output).empty() ? Strings() : filesUnder(output)) {
        writeFile(earlier + std::to_string(number) + '/' + file, readFile(output + file));
        removeFile(output + file);
        if (fileKind(output + file) != FileKind::Missing) {
            throw IoError("cannot move " + output + file + ". Is it open in another program?");
        }
    }
}

void Handin::deliver(const std::string& name, const std::string& bytes) {
    writeFile(buildFolder_ + "handin/" + name, bytes);
    uploads_ += absolutePath(buildFolder_ + "handin/" + name) + '\n';
}

void Handin::deliverProgram(const std::string& name, const std::string& source) {
    deliver(name, source);
    tryBuilding(name, {{name, source}});
}

void Handin::deliverZip(const std::string& name, const ProjectCopy& project) {
    std::string bytes;
    try {
        bytes = zipOf(project.files);
    } catch (const IoError& error) {
        writeFiles(buildFolder_ + "handin-work/files/", project.files);
        throw IoError(error.what() + (". You can zip the files yourself. They are in " +
                                      absolutePath(buildFolder_ + "handin-work/files")));
    }
    deliver(name, bytes);
    console_.out << "Made " << name << " (" << project.files.size() << " files, "
                 << (bytes.size() + 999) / 1000 << " kB).\n";
    tryUnpacking(name, bytes, project.files);
    tryBuilding(name, project.files);
    if (!project.unsaved.empty()) {
        warn(noteOnUnsaved(project));
    }
    if (const Strings leftOut = joined({project.missing, project.unused}); !leftOut.empty()) {
        warn(
            "These files are not in the zip. If one belongs there, add it to the project for "
            "the game, and choose File > Save project:",
            leftOut);
    }
    warnOfPlaceholders(project.files);
}

void Handin::tryUnpacking(const std::string& name, const std::string& zip, const FileTexts& files) {
    const TempFolder copy;
    writeFile(copy.file(".made.zip"), zip);
    try {
        UnzipLimit limit = ONE_STUDENT;
        unpack(copy.file(".made.zip"), copy, limit);
    } catch (const std::runtime_error& error) {
        warn(name + " could not be unpacked: " + error.what() + '.');
        return;
    }
    for (const auto& [file, bytes] : files) {
        if (bytesIfAny(copy.file(file), bytes.size() + 1) != bytes) {
            warn(file + " does not come out of the zip as it went in. Try a plainer name.");
        }
    }
}

void Handin::tryBuilding(const std::string& name, const FileTexts& files) {
    console_.out << "Building a copy of " << name << ", as your grader will...\n";
    console_.flush();
    try {
        Compiler compiler(compilerForPacking(), {}, buildFolder_ + "kept/");
        if (assignment_ != nullptr) {
            buildAndMark(files, compiler);
            return;
        }
        for (const Project& project : programsIn(files)) {
            requireCompiles(Build(compiler, project, Mending::Refused));
        }
    } catch (const Failure& failure) {
        warn(name + " DOES NOT BUILD:", linesOf(failure.evidence));
        allBuild_ = false;
    } catch (const IoError& error) {
        warn(name + " could not be tried: " + error.what() + '.');
    }
}

void Handin::buildAndMark(const FileTexts& files, Compiler& compiler) {
    CompiledProgram program(compiler, projectToMark(files, *assignment_), Mending::Refused);
    requireCompiles(program.build);
    console_.out << "Checking it, as your teacher will...\n";
    console_.flush();
    const Scorecard scorecard = assignment_->runChecks(program, assignment_->rubric, USUAL_SERIES);
    if (scorecard.overall() == Verdict::Passed) {
        console_.out << progressOf(scorecard) << '\n';
    } else {
        warn(progressOf(scorecard) + " Go back to the checks to see why.");
    }
}

void Handin::warn(const std::string& text, const Strings& list) {
    warnings_ += wrap("Warning: " + printable(text), 79);
    for (const std::string& item : list) {
        for (const std::string& line : linesOf(wrap(printable(item), 75))) {
            warnings_ += "    " + line + '\n';
        }
    }
}

void Handin::warnOfPlaceholders(const FileTexts& files) {
    Strings places;
    for (const auto& [name, text] : files) {
        if (const int line = firstPlaceholderLine(text)) {
            places.push_back(name + ", from line " + std::to_string(line));
        }
    }
    if (!places.empty()) {
        warn("EDIT, TASK or STEP marks are left in:", places);
    }
}

int Handin::finish() {
    console_.out << '\n' << warnings_ << (warnings_.empty() ? "" : "\n") << "Upload:\n" << uploads_;
    return allBuild_ ? 0 : 1;
}

}  // namespace course
