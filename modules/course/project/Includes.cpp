#include "course/project/Includes.h"

#include "core/internal/Unicode.h"

namespace course {
namespace {

using namespace gridgames;

// Of several, the one that is spelled just so, or else the shortest.
std::string fileEndingIn(const FileTexts& texts, const std::string& tail) {
    std::string found;
    for (const auto& file : texts) {
        if (endsWithAny('/' + file.first, {'/' + tail}) &&
            (found.empty() || file.first.size() < found.size() || file.first == tail)) {
            found = file.first;
        }
    }
    return found;
}

std::string spellingOf(const std::string& name, const std::string& includer,
                       const FileTexts& texts) {
    const std::string file = findFile(name, folderOf(includer), texts);
    if (file.empty() || file == includer) {
        return name;
    }
    // The folder in front is lost if the path leads out of the submission.
    const std::string reached = normalPath("top/" + folderOf(includer) + name);
    const std::size_t dots = std::min(name.find_first_not_of("./"), name.size());
    const bool leadsThere = dots == 0 || lowerCase(reached) == lowerCase("top/" + file);
    if (leadsThere && endsWithAny('/' + file, {'/' + name.substr(dots)})) {
        return name.substr(0, dots) + file.substr(file.size() - (name.size() - dots));
    }
    return nameOf(file);
}

std::string spellingIn(const Strings& folders, const std::string& name, const FileTexts& texts) {
    for (const std::string& folder : folders) {
        for (const auto& file : texts) {
            if (lowerCase(file.first) == lowerCase(folder + name)) {
                return file.first.substr(folder.size());
            }
        }
    }
    return name;
}

void respellIncludesOf(const std::string& file, FileTexts& texts, const Strings& includeFolders) {
    std::string& text = texts.at(file);
    for (std::size_t at = text.find("#include"); at != std::string::npos;
         at = text.find("#include", at + 1)) {
        const std::size_t start = text.find_first_of("\"<\n", at) + 1;
        const std::size_t end = text.find_first_of("\">\n", start);
        if (start == 0 || end == std::string::npos || text[start - 1] == '\n') {
            continue;
        }
        std::string name = withSlashes(text.substr(start, end - start));
        if (isAmong(lowerCase(name), {"conio.h", "windows.h"})) {
            name = lowerCase(name);
        } else if (text[start - 1] == '"') {
            name = spellingOf(name, file, texts);
        } else {
            name = spellingIn(includeFolders, name, texts);
        }
        text.replace(start, end - start, name);
    }
}

}  // namespace

Strings includesIn(const std::string& text) {
    Strings names;
    for (const std::string& line : linesOf(replaced(text, BYTE_ORDER_MARK, ""))) {
        const Strings parts = split(line, "\"<>");
        if (parts.size() > 1 && split(parts[0], " \t#") == Strings{"include"}) {
            names.push_back(withSlashes(parts[1]));
        }
    }
    return names;
}

// Which of two files with one name is meant depends on the options, so both count.
Strings withIncludedFiles(Strings files, const FileTexts& texts) {
    std::multimap<std::string, std::string> byName;
    for (const auto& file : texts) {
        byName.emplace(lowerCase(nameOf(file.first)), file.first);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const std::string& included : includesIn(texts.at(files[index]))) {
            const auto [first, last] = byName.equal_range(lowerCase(nameOf(included)));
            for (auto named = first; named != last; ++named) {
                if (!isAmong(named->second, files)) {
                    files.push_back(named->second);
                }
            }
        }
    }
    return files;
}

FileTexts textsWithIncludes(const Strings& files, const FileTexts& texts) {
    FileTexts reached;
    for (const std::string& file : withIncludedFiles(files, texts)) {
        reached[file] = texts.at(file);
    }
    return reached;
}

std::string findFile(const std::string& path, const std::string& from, const FileTexts& texts) {
    const std::string slashed = withSlashes(path);
    for (const std::string& tail :
         {normalPath(from + slashed), normalPath(slashed), nameOf(slashed)}) {
        if (std::string file = fileEndingIn(texts, tail); !file.empty()) {
            return file;
        }
    }
    return "";
}

void respellIncludes(FileTexts& texts, const Strings& includeFolders) {
    for (const auto& file : texts) {
        respellIncludesOf(file.first, texts, includeFolders);
    }
}

}  // namespace course
