#include "course/compile/inspect/ClassList.h"

#include <utility>

#include "course/compile/inspect/Dwarf.h"
#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// Under its heading, each line of the table starts with a file's number and ends with its name.
std::map<std::string, std::string> filesByNumber(const std::vector<std::string>& lines) {
    std::map<std::string, std::string> files;
    bool isInTable = false;
    for (const std::string& line : lines) {
        isInTable = has(line, "The File Name Table") || (isInTable && has(line, "\t"));
        if (isInTable) {
            const std::vector<std::string> cells = split(line, "\t");
            files[trim(cells[0])] = nameOf(withSlashes(trim(split(cells.back(), ":").back())));
        }
    }
    return files;
}

Class classOf(const DwarfEntry& entry, const DwarfEntries& entries) {
    Class found;
    found.name = attributeOf(entry, "name", entries);
    found.name = found.name.substr(0, found.name.find('<'));
    for (const DwarfEntry* child : entry.children) {
        const std::string name = attributeOf(*child, "name", entries);
        const std::string access = attributeOf(*child, "accessibility", entries);
        if (child->tag == "member" || child->tag == "variable") {
            const bool isPublic = access.empty() ? entry.tag != "class_type" : access[0] == '1';
            found.members.push_back({name, typeOf(*child, entries), isPublic});
        }
        found.hasBase = found.hasBase || child->tag == "inheritance";
        found.hasConstructor = found.hasConstructor ||
                               (name == found.name && child->attributes.count("artificial") == 0);
    }
    return found;
}

}  // namespace

void addClassesIn(const std::string& dump, const std::set<std::string>& ownFiles,
                  ClassList& classes) {
    const std::vector<std::string> lines = split(dump, "\r\n");
    std::map<std::string, std::string> files = filesByNumber(lines);
    const DwarfEntries entries = readEntries(lines);
    ClassList own;
    for (const auto& pair : entries) {
        const DwarfEntry& entry = pair.second;
        const std::string& file = files[attributeOf(entry, "decl_file", entries)];
        if (ownFiles.count(file) == 0 || entry.attributes.count("declaration") > 0) {
            continue;
        }
        if (entry.tag == "class_type" || entry.tag == "structure_type") {
            Class found = classOf(entry, entries);
            found.file = file;
            own.byName[lowerCase(found.name)] = found;
        } else if (entry.tag == "subprogram" && attributeOf(entry, "name", entries) == "main") {
            own.fileOfMain = file;
        }
    }
    // Two units may each declare a class of one name. The one that main sees counts, in any order.
    if (!own.fileOfMain.empty()) {
        std::swap(classes, own);
    }
    classes.byName.insert(own.byName.begin(), own.byName.end());
}

}  // namespace course
