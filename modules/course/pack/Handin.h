// One run of a target `handin`. It writes only under a build folder. Whatever is wrong with the
// student's work is a warning at the end: deadlines are real, so the files are made all the same.
#pragma once

#include <string>
#include <vector>

#include "course/pack/Project.h"

namespace packer {

class Handin {
public:
    // Moves the submissions of an earlier run to handin-earlier/, so that none is uploaded by
    // mistake, and none is lost.
    explicit Handin(const std::string& buildFolder);

    // Each makes a file in handin/. A program is also compiled, and a zip is unpacked and built.
    void deliver(const std::string& name, const std::string& bytes);
    void deliverProgram(const std::string& name, const std::string& source);
    void deliverZip(const std::string& name, const Files& files);

    // Builds the first target, runs it in handin/, and warns unless it passes.
    void runChecks(const std::vector<Target>& targets, const Words& arguments);

    void warn(const std::string& text, const Words& list = {});
    void warnOfMarks(const Files& files);

    // Names each of `own` that is not in the zip, after those in `leftOut`.
    void warnOfLeftOut(Words leftOut, const Words& own, const Files& zipped);

    // Prints the warnings, and then what to upload. Gives 1 if any of that does not build, or 0.
    int finish();

private:
    void tryBuilding(const std::string& name, const std::vector<Target>& targets);

    std::string output_;
    std::string work_;
    std::string warnings_;
    std::string uploads_;
    bool allBuild_ = true;
};

// For main. Gives what `pack` gives, or says what it threw and gives 2.
int runPacker(int (*pack)());

}  // namespace packer
