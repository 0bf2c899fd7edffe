// A Code::Blocks project, cut down to some of its targets. The file itself is never changed.
#pragma once

#include <string>
#include <vector>

#include "course/pack/Files.h"

namespace packer {

// A program, and how the compiler makes it.
struct Target {
    std::string title;
    Words options;
    Words sources;
};

class Project {
public:
    // Reads the project `name` in `folder`. It forgets the targets in `unwanted`, with the files
    // that only they use.
    Project(const std::string& folder, const std::string& name, const Words& unwanted);

    // F9 saves every file but the project, so a class that was added today may not be in it yet.
    // This adds each of the candidates whose header is included, which a spare copy's is not.
    void takeInNewClasses(const Words& candidates);

    std::vector<Target> targets() const;

    // Its files, and itself as Assg8.cbp: what a grader needs to press F9. A file that cannot go
    // into a zip is dropped from it, and added to `leftOut` with the reason.
    Files forGrader(Words& leftOut);

private:
    bool hasFileNamed(const std::string& name) const;
    std::string add(const std::string& file, const std::string& otherUnit);
    void erase(const std::string& element);

    std::string folder_;
    std::string xml_;
};

}  // namespace packer
