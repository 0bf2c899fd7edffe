// The classes of a student's project, as the toolchain knows them.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace course {

struct Member {
    std::string name;
    std::string type;  // As typeOf() gives it.
    bool isPublic = false;
};

// A struct is one too.
struct Class {
    std::string name;
    std::string file;             // Where it is declared, without the folder.
    std::vector<Member> members;  // Its variables.
    bool hasConstructor = false;
    bool hasBase = false;
};

struct ClassList {
    std::map<std::string, Class> byName;  // In lower case.
    std::string fileOfMain;
};

// Adds those that are declared in files with these names, from what `objdump --dwarf=info,rawline`
// prints of one object file.
void addClassesIn(const std::string& dump, const std::set<std::string>& ownFiles,
                  ClassList& classes);

}  // namespace course
