// Choosing among the programs that one student handed in. What they hold decides, not their names.
#pragma once

#include <string>
#include <vector>

#include "course/judge/Assignment.h"

namespace course {

struct ProgramChoice {
    // None if there is no code. Several if they came in together and are alike, so that only their
    // marks can choose between them.
    std::vector<Project> projects;
    int signs = 0;     // Of the first.
    std::string time;  // As in File, for the first.
    std::string note;  // It names the programs that were passed over.
};

ProgramChoice chooseProgram(const Files& files, const Assignment& assignment);

// The first choice among these files. If there is none, it is a project that says so.
Project projectToMark(const FileTexts& files, const Assignment& assignment);

}  // namespace course
