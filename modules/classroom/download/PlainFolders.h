// Whether files of no known student are one student's or several's, by what they hold.
#pragma once

#include "course/judge/Assignment.h"

namespace course {

// Whether they are one project, or have no more than one program that is like the assignment.
bool isOneStudents(const Files& files, const Assignment& assignment);

// Whether their programs are two or three files in one folder that have most lines in common.
bool areVersionsOfOneProgram(const Files& files, const Assignment& assignment);

// Whether they have three quarters of their lines in common.
bool areAlike(const SourceIndex& one, const SourceIndex& other);

// The files of a project that lies at the top, among two or more folders that have work of their
// own. Otherwise none.
Files looseProjectAmong(const Files& files);

// Whether they lie in folders side by side, of which only one has any code or zip.
bool areInSeveralFolders(const Files& files);

}  // namespace course
