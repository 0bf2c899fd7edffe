// One run of a target `handin`. It writes only under a build folder. Whatever is wrong with the
// student's work is a warning at the end: deadlines are real, so the files are made all the same.
#pragma once

#include <string>

#include "course/judge/Assignment.h"
#include "course/pack/ProjectCopy.h"

namespace course {

// What a target `handin` says before the reason why it has made nothing.
constexpr const char* NOT_READY = "The hand-in is not ready: ";

// Code::Blocks carries the chosen target over to the next project, so F9 may have led here by
// surprise. This says how to get back to the other target.
void sayWhatHandinIs(const std::string& otherTarget, const gridgames::Console& console);

// CMake's targets name their own in the variable HANDIN_COMPILER. Otherwise it is g++.
std::string compilerForPacking();

class Handin {
public:
    // Moves what an earlier run made to handin-earlier/, so that none of it is uploaded by mistake,
    // and none is lost. With an assignment, each program or zip gets the mark that a teacher would
    // give it, and a warning unless it passes.
    Handin(const gridgames::Console& console, std::string buildFolder,
           const Assignment* assignment = nullptr);

    // Each makes a file in handin/. A program is also compiled, and a zip is unpacked and built.
    void deliver(const std::string& name, const std::string& bytes);
    void deliverProgram(const std::string& name, const std::string& source);
    void deliverZip(const std::string& name, const ProjectCopy& project);

    void warn(const std::string& text, const Strings& list = {});
    void warnOfPlaceholders(const FileTexts& files);

    // Prints the warnings, and then what to upload. Gives 1 if any of that does not build, or 0.
    int finish();

private:
    void tryUnpacking(const std::string& name, const std::string& zip, const FileTexts& files);
    void tryBuilding(const std::string& name, const FileTexts& files);
    void buildAndMark(const FileTexts& files, Compiler& compiler);

    const gridgames::Console& console_;
    std::string buildFolder_;
    const Assignment* assignment_;
    std::string warnings_;
    std::string uploads_;
    bool allBuild_ = true;
};

}  // namespace course
