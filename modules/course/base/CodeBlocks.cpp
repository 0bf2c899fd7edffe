// Code::Blocks writes a small and regular part of XML, so searching its text is enough.
#include "course/base/CodeBlocks.h"

#include <algorithm>

#include "course/base/Folders.h"
#include "course/base/Phrases.h"

namespace course {
namespace {

// Each whole element with this name.
Words elementsIn(const std::string& xml, const std::string& name) {
    Words found;
    const std::string start = '<' + name + (name == "Compiler" ? ">" : " ");
    for (std::size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at + 1)) {
        const std::size_t tagEnd = std::min(xml.find('>', at), xml.size());
        found.push_back(
            xml.substr(at, (xml[tagEnd - 1] == '/' ? tagEnd : xml.find("</" + name, at)) - at));
    }
    return found;
}

Words valuesIn(const std::string& xml, const std::string& attribute) {
    Words found;
    const std::string start = ' ' + attribute + "=\"";
    for (std::size_t at = xml.find(start); at != std::string::npos; at = xml.find(start, at)) {
        at += start.size();
        const std::string value = xml.substr(at, xml.find('"', at) - at);
        found.push_back(replaced(replaced(value, "&apos;", "'"), "&amp;", "&"));
    }
    return found;
}

Target targetOf(const std::string& xml, const std::string& settings) {
    Target target;
    const Words title = valuesIn(settings, "title");
    for (const std::string& unit : elementsIn(xml, "Unit")) {
        const Words titles = valuesIn(unit, "target");
        const Words names = valuesIn(unit, "filename");
        const bool belongs = titles.empty() || title.empty() ||
                             std::count(titles.begin(), titles.end(), title[0]) > 0;
        if (belongs && !names.empty() && !has(unit, "compile=\"0\"")) {
            target.units.push_back(names[0]);
        }
    }
    const std::size_t afterTargets = xml.find("</Build>");
    const std::string shared = xml.substr(afterTargets == std::string::npos ? 0 : afterTargets);
    for (const std::string& compiler : elementsIn(shared + settings, "Compiler")) {
        const Words folders = valuesIn(compiler, "directory");
        target.includeFolders.insert(target.includeFolders.end(), folders.begin(), folders.end());
        for (const std::string& line : valuesIn(compiler, "option")) {
            for (const std::string& option : gridgames::split(line, " ")) {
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

Target gameTargetIn(const std::string& xml) {
    const Words targets = elementsIn(xml, "Target");
    for (const std::string& settings : targets) {
        Target target = targetOf(xml, settings);
        for (const std::string& unit : target.units) {
            if (endsWithAny(unit, {"main.cpp"})) {
                return target;
            }
        }
    }
    return targetOf(xml, targets.empty() ? "" : targets[0]);
}

}  // namespace course
