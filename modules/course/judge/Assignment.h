// All that the tools know of one assignment. Each assignment's folder fills in this struct.
#pragma once

#include <string>
#include <vector>

#include "course/compile/CompiledProgram.h"
#include "course/judge/Scorecard.h"
#include "course/judge/play/GameRunner.h"

namespace course {

// What a student is given to begin with.
struct Starter {
    std::string folder;  // In this project, with a slash at its end.
    FileTexts files;     // As they came, since somebody may have solved those on the disk.

    // Where the starter and the answer give a setting, with its name in braces as for filledIn().
    Strings phrases;

    // The files of our answer, before those are changed. It must be run in the project's top
    // folder.
    FileTexts (*answer)(const Variant& variant) = nullptr;
};

// With enough of an assignment's signs in its code, a program is taken to be that assignment.
constexpr int ENOUGH_SIGNS = 2;
constexpr int ALL_SIGNS = 3;

struct Assignment {
    std::string name;  // As --assignment takes it.
    std::string title;
    std::string game;             // Its other name, which a grade book may have.
    std::string zipPrefix;        // Of the name of a student's zip. Empty if it is one file.
    std::string judgedByTeacher;  // What no check covers, as indented lines.
    bool hasDesignDocument = false;
    Variant variant;
    Rubric rubric;
    Starter starter;

    // The usual points, with sentences for these settings. Throws InvalidVariant.
    Rubric (*rubricFor)(const Variant& variant) = nullptr;

    // Where its checks look for their settings. One run marks by one rubric, so they are kept in
    // one place, and not handed to each function that reads a grid.
    Variant* variantInUse = nullptr;

    bool isOneFile() const { return zipPrefix.empty(); }

    // How many of three things the code has that nearly every answer has, and few other programs.
    int (*countSigns)(const SourceIndex& source) = nullptr;

    // Each value of `series` gives other boards.
    Scorecard (*runChecks)(CompiledProgram& program, const Rubric& rubric,
                           unsigned series) = nullptr;
};

// Compiles the project, and runs every check on it.
Scorecard markProject(const Project& project, const Assignment& assignment, Compiler& compiler,
                      unsigned series = USUAL_SERIES);

// With a teacher's settings and points, which its checks then go by. Throws InputError, with the
// line, if the file is wrong.
Assignment withRubric(Assignment assignment, const gridgames::TextFile& file);

// Where a hand-out has the rubric that it was made with.
constexpr const char* HANDED_OUT_RUBRIC = "tools/rubric.txt";

// With that rubric, if the current folder is in a hand-out that has one.
Assignment asHandedOut(const Assignment& assignment);

}  // namespace course
