// What there is to mark in one student's submission.
#pragma once

#include <optional>
#include <string>

#include "course/classroom/Download.h"

namespace course {

struct Work {
    Student student;
    std::optional<Project> project;  // Nothing if there is nothing to mark. The note then says why.
    std::vector<Project> rivals;     // They came in with it, and the best of them all counts.
    int signs = 0;                   // Of the assignment, in that project.
    std::string file;                // What it is called in the download.
    std::string note;
    std::string prefix;  // As in Upload, if it is one.
    bool isLate = false;
    bool hasDesignDocument = false;
    bool isPartOfTheirs = false;  // One file was named, so nothing is known of their others.
};

// Unpacks any zips, and lets the assignment choose among the files.
Work workIn(const Submission& submission, const Assignment& assignment);

}  // namespace course
