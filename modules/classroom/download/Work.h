// What there is to mark in one student's submission.
#pragma once

#include <optional>
#include <string>

#include "classroom/download/Download.h"

namespace course {

struct Work {
    Student student;
    std::optional<Project> project;  // Nothing if there is nothing to mark. The note then says why.
    std::vector<Project> rivals;     // They came in with it, and the best of them all counts.
    int signs = 0;                   // Of the assignment, in that project.
    std::string file;                // What it is called in the download.
    std::string note;
    std::string comment;  // As in Upload.
    std::string prefix;   // As in Upload, if it is one.
    bool isLate = false;
    std::string time;   // It sorts later work after earlier. Only Canvas and Blackboard give one.
    std::string place;  // The whole path of its file or folder, which tells two namesakes apart.

    // A digest of the design documents, which is empty if there are none. Nothing if it is not
    // known, as when only one file was named.
    std::optional<std::string> documents;
    FileTexts documentTexts;  // The documents themselves, until they are stored.
};

// Unpacks any zips, and lets the assignment choose among the files.
Work workIn(const Submission& submission, const Assignment& assignment);

// The files that a person should read: those that are compiled or included.
FileTexts sourcesOf(const Work& work);

}  // namespace course
