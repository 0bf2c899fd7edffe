// Which of a student's files make up their program. Marking and packing both go by this.
#pragma once

#include <string>
#include <vector>

#include "course/project/CodeBlocks.h"
#include "course/project/Includes.h"
#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace course {

struct File {
    std::string name;     // As the student called it, with / between folders.
    std::string path;     // Where it can be read. Empty for a link, which might lead anywhere.
    std::string origin;   // What it, or the zip that it came in, is called in the download.
    std::string archive;  // What the student called that zip, if any.
    std::string time;     // Text that sorts a later upload after an earlier one.
};

// One that came in no zip, and with no time.
File fileAt(const std::string& path, const std::string& name);

using Files = std::vector<File>;

// The one that a course grades on, which need not be the one that we run on.
enum class System { Linux, Windows };

struct Project {
    std::string name;    // Of its .cbp file, or else of the file that has main.
    std::string origin;  // That of its files.
    FileTexts texts;     // By their names, none of which leads upwards.
    Strings units;       // Those of them that are compiled.
    Strings unlisted;    // More units, for which the linker may show a need.
    Strings includeFolders;
    Strings otherFolders;           // They are searched for a header that is nowhere else.
    System system = System::Linux;  // It is built and played as it would be there.
    Strings options;                // Such as the standard.
    std::string note;               // Whatever was assumed, in whole sentences.
    std::string problem;  // If it is plain already that it cannot be compiled, the reason.

    Strings allUnits() const { return joined({units, unlisted}); }
};

// The files under a folder, named from there.
Files filesOf(const std::string& folder);

// With a slash at its end, or empty.
std::string commonFolderOf(const Files& files);

// With any of `others` that is a header beside it which it includes. The note then says so.
Project projectOfOneFile(const File& file, const Files& others = {});

// The files that lie in the same folder as one on the disk, named without that folder.
Files filesBeside(const std::string& path);

// What `cbp`, which is one of the files, lists for a target.
Project projectOf(const Files& files, const File& cbp, const Target& target);

// The same for its game: the target that has all its files, and its main nearest the top.
Project projectOf(const Files& files, const File& cbp);

// The file that has main, with each of the other units that can be linked beside it.
Project projectAround(const Files& files, const File& main);

// All its units, and each of its other files that they may include.
FileTexts textsInUse(const Project& project);

// The same, but of two headers with one name only the one that the compiler finds.
Strings filesThatAreCompiled(const Project& project);

bool definesMain(const File& file);

// Whether a file's name says that it is C++, and no header.
bool isCppFile(const std::string& name);

}  // namespace course
