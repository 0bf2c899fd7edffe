// The debugging information of an object file, as `objdump --dwarf=info` prints it.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace course {

// One thing that it describes, such as a type or a parameter.
struct DwarfEntry {
    std::string tag;
    std::map<std::string, std::string> attributes;
    std::vector<const DwarfEntry*> children;
};

// By their offsets, written as the attributes write them: <0x2350>.
using DwarfEntries = std::map<std::string, DwarfEntry>;

DwarfEntries readEntries(const std::vector<std::string>& lines);

// Nothing if neither it nor its declaration has one.
std::string attributeOf(const DwarfEntry& entry, const std::string& name,
                        const DwarfEntries& entries);

// Without typedefs and sizes, and with "int" for every kind of integer: "Square[][]", "Board*".
std::string typeOf(const DwarfEntry& entry, const DwarfEntries& entries);

// The first bound of the array variable that is declared with this name on this line, or 0.
long lengthOfArray(const std::string& name, const std::string& line, const std::string& dump);

// What follows `before` in the line, up to any of the characters `after`.
std::string textBetween(const std::string& line, const std::string& before, const char* after);

}  // namespace course
