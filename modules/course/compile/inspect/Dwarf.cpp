#include "course/compile/inspect/Dwarf.h"

#include <algorithm>
#include <cstdlib>

#include "course/system/Strings.h"

namespace course {

using namespace gridgames;

std::string textBetween(const std::string& line, const std::string& before, const char* after) {
    const std::size_t start = line.find(before) + before.size();
    return line.substr(start, line.find_first_of(after, start) - start);
}

// An entry begins with " <DEPTH><OFFSET>: Abbrev Number: 8 (DW_TAG_typedef)". Each of its
// attributes has a line like "    <2345>   DW_AT_name : (indirect string, offset: 0x9): Map".
DwarfEntries readEntries(const std::vector<std::string>& lines) {
    DwarfEntries entries;
    std::vector<DwarfEntry*> open;
    for (const std::string& line : lines) {
        if (startsWith(line, " <") && has(line, "><") && has(line, "(DW_TAG_")) {
            const auto depth = parseInRange(textBetween(line, "<", ">"), 0, 1000).value_or(0);
            open.resize(std::min(static_cast<std::size_t>(depth), open.size()));
            DwarfEntry& entry = entries["<0x" + textBetween(line, "><", ">") + '>'];
            entry.tag = textBetween(line, "(DW_TAG_", ")");
            if (!open.empty()) {
                open.back()->children.push_back(&entry);
            }
            open.push_back(&entry);
        } else if (!open.empty() && has(line, " DW_AT_") && has(line, ": ")) {
            open.back()->attributes[textBetween(line, " DW_AT_", " :")] =
                trim(line.substr(line.rfind(": ") + 2));
        }
    }
    return entries;
}

// A definition leaves out what its declaration has said.
std::string attributeOf(const DwarfEntry& entry, const std::string& name,
                        const DwarfEntries& entries) {
    if (entry.attributes.count(name) > 0) {
        return entry.attributes.at(name);
    }
    const auto link = entry.attributes.find("specification");
    return link == entry.attributes.end() || entries.count(link->second) == 0
               ? ""
               : attributeOf(entries.at(link->second), name, entries);
}

std::string typeOf(const DwarfEntry& entry, const DwarfEntries& entries) {
    const auto found = entries.find(attributeOf(entry, "type", entries));
    if (found == entries.end()) {
        return "void";
    }
    const DwarfEntry& type = found->second;
    if (type.tag == "base_type" || type.tag == "structure_type" || type.tag == "class_type") {
        const std::string name = attributeOf(type, "name", entries);
        const bool isInteger = hasAny(name, {"int", "long", "short"}) && type.tag == "base_type";
        return isInteger ? "int" : name;
    }
    std::string inner = typeOf(type, entries);
    for (const DwarfEntry* child : type.children) {
        inner += child->tag == "subrange_type" ? "[]" : "";
    }
    return (type.tag == "const_type" && !has(inner, "const ") ? "const " : "") + inner +
           (type.tag == "pointer_type" ? "*" : "") + (type.tag == "reference_type" ? "&" : "");
}

long lengthOfArray(const std::string& name, const std::string& line, const std::string& dump) {
    const DwarfEntries entries = readEntries(split(dump, "\r\n"));
    for (const auto& each : entries) {
        const DwarfEntry& entry = each.second;
        if (attributeOf(entry, "name", entries) != name ||
            attributeOf(entry, "decl_line", entries) != line) {
            continue;
        }
        auto type = entries.find(attributeOf(entry, "type", entries));
        while (type != entries.end() && isAmong(type->second.tag, {"typedef", "const_type"})) {
            type = entries.find(attributeOf(type->second, "type", entries));
        }
        if (type != entries.end() && type->second.tag == "array_type" &&
            !type->second.children.empty()) {
            const std::string last = attributeOf(*type->second.children[0], "upper_bound", entries);
            return std::strtol(last.c_str(), nullptr, 0) + 1;
        }
    }
    return 0;
}

}  // namespace course
