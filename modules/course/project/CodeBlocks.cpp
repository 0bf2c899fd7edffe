// Code::Blocks writes a small and regular part of XML, so searching its text is enough.
#include "course/project/CodeBlocks.h"

#include <algorithm>
#include <cstring>

#include "course/system/FilesAndFolders.h"

namespace course {
namespace {

// Each whole element with this name.
Strings elementsIn(const std::string& xml, const std::string& name) {
    Strings found;
    const std::string start = '<' + name + (name == "Compiler" ? ">" : " ");
    for (std::size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at + 1)) {
        std::size_t end = std::min(xml.find('>', at), xml.size());
        if (xml[end - 1] != '/') {
            end = std::min(xml.find('>', xml.find("</" + name, at)), xml.size());
        }
        found.push_back(xml.substr(at, end + 1 - at));
    }
    return found;
}

// A value that has a double quote in it stands between single ones.
Strings valuesIn(const std::string& xml, const std::string& attribute) {
    Strings found;
    const std::string start = ' ' + attribute + '=';
    for (std::size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at)) {
        at += start.size();
        if (xml[at] != '"' && xml[at] != '\'') {
            continue;
        }
        const std::string value = xml.substr(at + 1, xml.find(xml[at], at + 1) - at - 1);
        found.push_back(
            replaced(replaced(replaced(value, "&apos;", "'"), "&quot;", "\""), "&amp;", "&"));
    }
    return found;
}

// The words of a line of options, as a shell would pass them on.
Strings optionsIn(const std::string& line) {
    Strings options = {""};
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line.compare(at, 2, "\\\"") == 0) {
            options.back() += line[++at];
        } else if (line[at] == '"') {
            isQuoted = !isQuoted;
        } else if (line[at] == ' ' && !isQuoted) {
            options.emplace_back();
        } else {
            options.back() += line[at];
        }
    }
    return options;
}

std::string attribute(const std::string& name, const std::string& value) {
    return name + "=\"" + replaced(value, "&", "&amp;") + '"';
}

Target targetOf(const std::string& xml, const std::string& settings) {
    Target target;
    const Strings title = valuesIn(settings, "title");
    target.title = title.empty() ? "" : title[0];
    const bool hasOwnCommands = isAmong("1", valuesIn(xml, "use"));
    for (const std::string& unit : elementsIn(xml, "Unit")) {
        const Strings titles = valuesIn(unit, "target");
        const Strings names = valuesIn(unit, "filename");
        const bool belongs = titles.empty() || title.empty() || isAmong(title[0], titles);
        // One that is not linked may yet go into a library, which a command of the project's makes.
        const bool isLinked = !isAmong("0", valuesIn(unit, "link")) || hasOwnCommands;
        if (belongs && isLinked && !names.empty() && !isAmong("0", valuesIn(unit, "compile")) &&
            !isAmong("1", valuesIn(unit, "use"))) {
            target.units.push_back(names[0]);
        }
    }
    const std::size_t afterTargets = xml.find("</Build>");
    const std::string shared = xml.substr(afterTargets == std::string::npos ? 0 : afterTargets);
    for (const std::string& compiler : elementsIn(shared + settings, "Compiler")) {
        const Strings folders = valuesIn(compiler, "directory");
        target.includeFolders.insert(target.includeFolders.end(), folders.begin(), folders.end());
        for (const std::string& line : valuesIn(compiler, "option")) {
            for (const std::string& option : optionsIn(line)) {
                if (startsWith(option, "-I")) {
                    target.includeFolders.push_back(option.substr(2));
                } else if (hasAny(' ' + option, {" -std=c++", " -std=gnu++", " -fpermissive"}) ||
                           (startsWith(option, "-D") && option.size() > 2)) {
                    target.options.push_back(option);
                }
            }
        }
    }
    return target;
}

}  // namespace

std::string Target::mainFile() const {
    for (const std::string& unit : units) {
        if (endsWithAny(unit, {"main.cpp"})) {
            return unit;
        }
    }
    return "";
}

bool ProjectFile::isWhole() const {
    return has(xml_, "</Build>") && has(xml_, "</Project>");
}

Strings ProjectFile::files() const {
    Strings files;
    for (const std::string& unit : elementsIn(xml_, "Unit")) {
        append(files, valuesIn(unit, "filename"));
    }
    return files;
}

std::vector<Target> ProjectFile::targets() const {
    std::vector<Target> targets;
    for (const std::string& settings : elementsIn(xml_, "Target")) {
        targets.push_back(targetOf(xml_, settings));
    }
    return targets.empty() ? std::vector<Target>{targetOf(xml_, "")} : targets;
}

void ProjectFile::dropTargets(const Strings& titles) {
    const auto areAllDropped = [&titles](const Strings& named) {
        return !named.empty() &&
               std::all_of(named.begin(), named.end(),
                           [&](const std::string& title) { return isAmong(title, titles); });
    };
    for (const std::string& target : elementsIn(xml_, "Target")) {
        if (areAllDropped(valuesIn(target, "title"))) {
            erase(target);
        }
    }
    // A unit that names no target belongs to all of them.
    for (const std::string& unit : elementsIn(xml_, "Unit")) {
        if (areAllDropped(valuesIn(unit, "target"))) {
            erase(unit);
        }
    }
    for (const std::string& option : elementsIn(xml_, "Option")) {
        if (areAllDropped(valuesIn(option, "target")) || has(option, " parameters=")) {
            erase(option);
        }
    }
}

void ProjectFile::remove(const std::string& file) {
    for (const std::string& unit : elementsIn(xml_, "Unit")) {
        if (isAmong(file, valuesIn(unit, "filename"))) {
            erase(unit);
        }
    }
}

void ProjectFile::add(const std::string& file, const Strings& titles) {
    std::string unit = "\t<Unit " + attribute("filename", file) + ">\n";
    for (const std::string& title : titles) {
        unit += "\t\t\t<Option " + attribute("target", title) + " />\n";
    }
    xml_.insert(xml_.find("</Project>"), unit + "\t\t</Unit>\n\t");

    const std::string folder = folderOf(file);
    const std::string search = "<Add " + attribute("directory", normalPath(folder)) + " />";
    const std::size_t afterTargets = xml_.find("</Build>") + std::strlen("</Build>");
    if (folder.empty() || !endsWithAny(file, {".h", ".hpp"}) ||
        xml_.find(search, afterTargets) != std::string::npos) {
        return;
    }
    if (xml_.find("</Compiler>", afterTargets) == std::string::npos) {
        xml_.insert(afterTargets, "\n\t\t<Compiler>\n\t\t</Compiler>");
    }
    xml_.insert(xml_.find("</Compiler>", afterTargets), '\t' + search + "\n\t\t");
}

// With the line that it stands on.
void ProjectFile::erase(const std::string& element) {
    const std::size_t at = xml_.find(element);
    if (at != std::string::npos && at > 0) {
        const std::size_t start = xml_.find_last_not_of(" \t\r\n", at - 1) + 1;
        xml_.erase(start, at + element.size() - start);
    }
}

}  // namespace course
