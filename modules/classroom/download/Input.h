// What the file or folder on the command line holds.
#pragma once

#include <optional>
#include <string>

#include "classroom/Arguments.h"
#include "classroom/download/Work.h"
#include "course/system/Zip.h"

namespace course {

class Intake {
public:
    // Unpacks it if it is a zip. Throws InputError if there is no such thing. If the code leaves a
    // doubt, the assignment is the one that is `expected`, unless that is empty.
    Intake(const Arguments& arguments, const std::string& expected);

    // The one that was asked for, or else the one that the code shows most signs of.
    const Assignment& assignment() const { return assignment_; }

    // Says which that is, if it was in doubt. Otherwise nothing.
    const std::string& assumption() const { return assumption_; }

    bool isAClass() const { return isAClass_; }
    const Files& files() const { return files_; }

    // All of it, as one student's. If there is nothing to mark, its project says why.
    Work asOneStudents() const;

private:
    void readFiles();
    const Assignment& likeliestAssignment(const Arguments& arguments, const std::string& expected);
    void takeAs(const Assignment& assignment, const Arguments& arguments);
    bool holdsAClass(const Arguments& arguments) const;
    double meanOfSigns() const;

    std::string path_;
    std::string name_;
    std::optional<TempFolder> unpacked_;
    UnzipLimit unzipLimit_;
    Files found_;  // All that the argument leads to.
    Files files_;  // Those of them that count, for this assignment.
    std::string assumption_;
    std::string problem_;
    Assignment assignment_;
    bool isASourceFile_ = false;
    bool isAClass_ = false;
};

}  // namespace course
