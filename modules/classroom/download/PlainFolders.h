// Whether files of no known student are one student's or several's, by what they hold.
#pragma once

#include "course/judge/Assignment.h"

namespace course {

// Whether they are one project, or have no more than one program that is like the assignment.
bool isOneStudents(const Files& files, const Assignment& assignment);

// Whether their programs are up to three files in one folder, as a student's spare copies are.
bool areAFewProgramsInOneFolder(const Files& files, const Assignment& assignment);

// The files of a project that lies at the top, among two or more folders that have work of their
// own. Otherwise none.
Files looseProjectAmong(const Files& files);

// Whether they lie in folders side by side, of which only one has any code or zip.
bool areInSeveralFolders(const Files& files);

}  // namespace course
