// Whose files are whose, in a download from Canvas, Blackboard or Moodle, or in plain folders.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/judge/Assignment.h"
#include "course/system/Zip.h"

namespace course {

struct Student {
    std::string name;           // For a file or a folder of no known student, its own name.
    std::string canvasId = {};  // Empty unless it came from Canvas.
    std::string otherId = {};   // Blackboard's username, or Moodle's number.

    bool hasAnId() const { return !canvasId.empty() || !otherId.empty(); }
};

// A name that one of those systems gave to a file, taken apart.
struct Upload {
    Student student;
    std::string prefix;    // What the system put in front, and wants in front of the feedback.
    std::string original;  // Empty for Blackboard's receipt.
    std::string time;
    bool isLate = false;
    std::string comment = {};  // The student's, from Blackboard's receipt.
};

// Whether `name` is made of parts of the person's, as Canvas makes doejane of "Doe, Jane". Nothing
// if the person's has no Latin letter, so that nobody can tell.
std::optional<bool> fitsTheName(const std::string& person, const std::string& name);

bool isFromAWordProcessor(const std::string& name);

// If the file's path is given, Blackboard's receipt is looked for beside it.
std::optional<Upload> uploadCalled(const std::string& name, const std::string& path = "");

// All that one student handed in.
struct Submission {
    Student student;
    Files files;
    std::string comment = {};
    std::string path = {};                // Of its file or folder, which may lead through a zip.
    UnzipLimit unzipLimit = ONE_STUDENT;  // For all the zips among them.
    std::string receipt = {};             // Blackboard's latest, which may have come with no file.
};

// In the order of their names. A file of no known student is a submission by itself if it looks
// like work, and so is a folder that holds one student's work.
std::vector<Submission> submissionsAmong(const Files& files, const Assignment& assignment);

}  // namespace course
