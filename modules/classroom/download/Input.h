// What the file or folder on the command line holds.
#pragma once

#include <memory>
#include <string>

#include "classroom/download/Work.h"

namespace course {

struct Input {
    std::string path;
    std::string table;  // The table of marks that it is for, if any.
    Files files;
    bool isASourceFile = false;
    bool isAClass = false;

    // For a zip.
    std::shared_ptr<TempFolder> unpacked;
    UnzipLimit unzipLimit;
    std::string problem;  // Why it could not be unpacked.

    std::string name() const { return nameOf(normalPath(withSlashes(path))); }
};

// Unpacks it if it is a zip. Throws InputError if there is no such thing.
Input readInput(const std::string& path, const std::string& table);

// Decides whether it is a class of this assignment, and which of its files then count. A report
// for Gradescope is on one student, so that settles any doubt.
Input takenAs(const Assignment& assignment, Input input, bool isForGradescope);

// Whether its name is such as Assg8_login.zip.
bool isNamedAfter(const Assignment& assignment, const Input& input);

// In the order of their names.
std::vector<Submission> submissionsIn(const Input& input, const Assignment& assignment);

// As workIn(), for an input that is no class. If there is nothing to mark, its project says why.
Work workOfOneStudent(const Submission& submission, const Input& input,
                      const Assignment& assignment);

}  // namespace course
