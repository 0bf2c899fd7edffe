// Code::Blocks writes a small and regular part of XML, so searching its text is enough.
#include "course/pack/Project.h"

#include <stdexcept>

#include "course/pack/Text.h"

namespace packer {

// Each whole element that starts so, such as "<Unit ".
static Words elements(const std::string& xml, const std::string& start) {
    const std::string closing = "</" + start.substr(1, start.find_first_of(" >") - 1) + '>';
    Words found;
    for (size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at + 1)) {
        const size_t tagEnd = xml.find('>', at);
        const size_t end =
            xml.at(tagEnd - 1) == '/' ? tagEnd + 1 : xml.find(closing, at) + closing.size();
        found.push_back(xml.substr(at, end - at));
    }
    return found;
}

// Each value of an attribute, such as "filename".
static Words values(const std::string& xml, const std::string& attribute) {
    const std::string start = ' ' + attribute + "=\"";
    Words found;
    for (size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at)) {
        at += start.size();
        const std::string value = xml.substr(at, xml.find('"', at) - at);
        found.push_back(replaced(replaced(value, "&apos;", "'"), "&amp;", "&"));
    }
    return found;
}

static std::string attribute(const std::string& name, const std::string& value) {
    return name + "=\"" + replaced(value, "&", "&amp;") + '"';
}

static Words compilerOptions(const std::string& xml) {
    Words options;
    for (const std::string& settings : elements(xml, "<Compiler>")) {
        for (const std::string& line : values(settings, "option")) {
            options = options + split(trimmed(line), ' ');
        }
        for (const std::string& folder : values(settings, "directory")) {
            options.push_back("-I" + folder);
        }
    }
    return options;
}

Project::Project(const std::string& folder, const std::string& name, const Words& unwanted)
    : folder_(folder), xml_(readFile(folder + name)) {
    if (!contains(xml_, "</Build>") || !contains(xml_, "</Project>")) {
        throw std::runtime_error(name + " is damaged: it is not a whole Code::Blocks project");
    }
    for (const std::string& target : elements(xml_, "<Target ")) {
        if (isAmong(values(target, "title").at(0), unwanted)) {
            erase(target);
        }
    }
    // A unit that names no target belongs to all of them.
    for (const std::string& unit : elements(xml_, "<Unit ")) {
        bool isUsed = values(unit, "target").empty();
        for (const std::string& title : values(unit, "target")) {
            isUsed = isUsed || !isAmong(title, unwanted);
        }
        if (!isUsed) {
            erase(unit);
        }
    }
    for (const std::string& option : elements(xml_, "<Option ")) {
        const Words titles = values(option, "target");
        const bool givesArguments = contains(option, " parameters=");  // The grader wants none.
        if (givesArguments || (!titles.empty() && isAmong(titles[0], unwanted))) {
            erase(option);
        }
    }
}

// With the line that it stands on.
void Project::erase(const std::string& element) {
    const size_t at = xml_.find(element);
    const size_t start = xml_.find_last_not_of(" \t\r\n", at - 1) + 1;
    xml_.erase(start, at + element.size() - start);
}

bool Project::hasFileNamed(const std::string& name) const {
    return contains(xml_, attribute("filename", name)) || contains(xml_, '/' + name + '"');
}

// For the targets of another unit. Gives the new one.
std::string Project::add(const std::string& file, const std::string& otherUnit) {
    std::string unit = "\t<Unit " + attribute("filename", file) + ">\n";
    for (const std::string& option : elements(otherUnit, "<Option target=")) {
        unit += "\t\t\t" + option + '\n';
    }
    xml_.insert(xml_.find("</Project>"), unit + "\t\t</Unit>\n\t");
    const size_t settings = xml_.find("</Compiler>", xml_.find("</Build>"));
    if (settings != std::string::npos && !folderOf(file).empty()) {
        xml_.insert(settings, "\t<Add " + attribute("directory", folderOf(file)) + " />\n\t\t");
    }
    return unit;
}

// The first of the likely paths that is a candidate, since a spare copy may lie in another folder.
// Or else any candidate of the same name, or nothing.
static std::string findAmong(const Words& candidates, const Words& likelyPaths) {
    for (const std::string& path : likelyPaths + candidates) {
        if (isAmong(path, candidates) && nameOf(path) == nameOf(likelyPaths[0])) {
            return path;
        }
    }
    return "";
}

void Project::takeInNewClasses(const Words& candidates) {
    // The list grows on the way, so a class that only a new one uses is found too.
    Words units = elements(xml_, "<Unit ");
    for (size_t index = 0; index < units.size(); ++index) {
        const std::string file = values(units[index], "filename").at(0);
        for (const std::string& line :
             split(exists(folder_ + file) ? readFile(folder_ + file) : "", '\n')) {
            const Words parts = split(replaced(line, BYTE_ORDER_MARK, ""), '"');
            if (parts.size() < 2 || trimmed(parts[0]) != "#include" ||
                hasFileNamed(nameOf(parts[1]))) {
                continue;
            }
            // File > New > Class suggests the folders include/ and src/.
            const std::string header =
                findAmong(candidates, {folderOf(file) + parts[1], parts[1], "include/" + parts[1]});
            const std::string beside = header.substr(0, header.rfind('.')) + ".cpp";
            for (const std::string& found :
                 {header,
                  findAmong(candidates, {beside, "src/" + nameOf(beside), nameOf(beside)})}) {
                if (!found.empty() && !hasFileNamed(nameOf(found))) {
                    units.push_back(add(found, units[index]));
                }
            }
        }
    }
}

std::vector<Target> Project::targets() const {
    std::vector<Target> found;
    for (const std::string& settings : elements(xml_, "<Target ")) {
        Target target = {values(settings, "title").at(0),
                         compilerOptions(xml_.substr(xml_.find("</Build>")) + settings),
                         {}};
        for (const std::string& unit : elements(xml_, "<Unit ")) {
            const std::string file = values(unit, "filename").at(0);
            const Words titles = values(unit, "target");
            if (endsWithAny(file, {".cpp", ".cc", ".cxx"}) && !contains(unit, "compile=\"0\"") &&
                (titles.empty() || isAmong(target.title, titles))) {
                target.sources.push_back(file);
            }
        }
        found.push_back(target);
    }
    return found;
}

Files Project::forGrader(Words& leftOut) {
    Files files;
    for (const std::string& unit : elements(xml_, "<Unit ")) {
        const std::string file = values(unit, "filename").at(0);
        const bool isOutside =
            startsWithAny(file, {"/", "\\", ".."}) || contains(file, "/../") || contains(file, ":");
        if (isOutside || !exists(folder_ + file)) {
            leftOut.push_back(file +
                              (isOutside ? " (it is outside this folder)" : " (it is gone)"));
            erase(unit);
        } else {
            files[file] = readFile(folder_ + file);
        }
    }
    files["Assg8.cbp"] = replaced(xml_, "title=\"Workshop\"", "title=\"Assg8\"");
    return files;
}

}  // namespace packer
