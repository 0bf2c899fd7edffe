// What is to be compiled of the files that a student handed in.
#pragma once

#include <string>
#include <vector>

#include "course/base/CodeBlocks.h"
#include "course/base/Folders.h"
#include "course/base/Lists.h"
#include "course/compile/Systems.h"

namespace course {

struct File {
    std::string name;     // As the student called it, with / between folders.
    std::string path;     // Where it can be read. Empty for a link, which might lead anywhere.
    std::string origin;   // What it, or the zip that it came in, is called in the download.
    std::string archive;  // What the student called that zip, if any.
    std::string time;     // Text that sorts a later upload after an earlier one.
};

using Files = std::vector<File>;

struct Project {
    std::string origin;  // That of its files.
    Texts texts;         // By their names, none of which leads upwards.
    Words units;         // Those of them that are compiled.
    Words includeFolders;
    System system = System::Linux;  // It is built and played as it would be there.
    Words options;                  // Such as the standard.
    std::string note;               // Whatever was assumed, in whole sentences.
    std::string obstacle;  // If it is plain already that it cannot be compiled, the reason.
    std::string
        doubt;  // Why these may be the wrong files. A failure to compile is then no verdict.
};

// The files under a folder, named from there.
Files filesOf(const std::string& folder);

// With a slash at its end, or empty.
std::string commonFolderOf(const Files& files);

Project projectOfOneFile(const File& file);

// The files that `cbp`, which is one of them, lists for its game or for another of its targets.
// Without one, or if it lists none that is there, all the .cpp files.
Project projectOf(const Files& files, const File* cbp, const Target* otherTarget = nullptr);

// The names in a text's #include lines, as they are written there.
Words includesIn(const std::string& text);

// The file, and each of the others that it may include, however many steps away.
std::string textWithIncludes(const std::string& file, const Texts& texts);

// Whether a file's name says that it is C++, and no header.
bool isUnit(const std::string& name);

}  // namespace course
