// Which of one student's files are the assignment. What they hold decides, and not their names.
#pragma once

#include <string>
#include <vector>

#include "course/judge/Assignment.h"

namespace course {

// With so many of an assignment's signs, a program is taken to be that assignment.
constexpr int ENOUGH_SIGNS = 2;

struct Choice {
    // None if there is no code. Several if they came in together and are alike, so that only their
    // marks can choose between them.
    std::vector<Project> projects;
    int signs = 0;     // Of the first.
    std::string note;  // It names the programs that were passed over.
};

Choice choose(const Files& files, const Assignment& assignment);

// Whether it is C++ that could be compiled, under any name.
bool isCode(const File& file);

}  // namespace course
