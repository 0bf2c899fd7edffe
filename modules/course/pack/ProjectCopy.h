// All that a grader needs of a Code::Blocks project to press F9. The student's own is never
// changed.
#pragma once

#include <string>

#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace course {

struct ProjectCopy {
    FileTexts files;  // The project file is one of them.

    // F9 saves every file but the project, so a class that was added today may not be in it yet.
    // These are such files. The copy has them all the same.
    Strings unsaved;

    Strings missing;  // What the project lists and the copy cannot have, each with the reason.
    Strings unused;   // The student's other files.
};

// Copies the project `name` in `folder`, without the targets of our tools. `own` are the files in
// that folder that may belong to it. The compiler is run only if one of those may be needed.
// Throws InputError if it cannot be read.
ProjectCopy copyOfProject(const std::string& folder, const std::string& name,
                          const Strings& toolTargets, const Strings& own,
                          const std::string& compiler);

// What to tell a student of its unsaved files. Nothing if there are none.
std::string noteOnUnsaved(const ProjectCopy& copy);

}  // namespace course
