#include "course/project/SourceIndex.h"

#include <cstdlib>
#include <utility>

#include "course/project/Pattern.h"

namespace course {
namespace {

// What stands between the quote at this place and the next, if that is one character.
std::string loneCharacterAfter(std::size_t quote, const std::string& line) {
    return line.find(line[quote], quote + 1) == quote + 2 ? line.substr(quote + 1, 1) : "";
}

// `isInAComment` carries a /* over to the next line. `quoted` gets each character that stands alone
// between quotes.
std::string codeOf(const std::string& line, bool& isInAComment, std::string& quoted) {
    std::string code;
    char quote = '\0';
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (isInAComment) {
            if (line.compare(at, 2, "*/") == 0) {
                isInAComment = false;
                ++at;
            }
        } else if (quote != '\0') {
            if (line[at] == quote) {
                code += std::exchange(quote, '\0');
            } else if (line[at] == '\\') {
                ++at;
            }
        } else if (line.compare(at, 2, "//") == 0) {
            break;
        } else if (line.compare(at, 2, "/*") == 0) {
            isInAComment = true;
            ++at;
        } else {
            code += line[at] == '\t' ? ' ' : line[at];
            // The name in an #include is worth keeping.
            if ((line[at] == '"' || line[at] == '\'') && !has(code, "#")) {
                quote = line[at];
                quoted += loneCharacterAfter(at, line);
            }
        }
    }
    return gridgames::trim(code);
}

// The code since the last statement or block, which may turn out to head the next block.
struct Heading {
    std::string text;
    std::size_t firstLine = 0;

    void add(char character, std::size_t line) {
        if (has("{};", {character})) {
            text.clear();
        } else if (!text.empty()) {
            text += character;
        } else if (character != ' ') {
            text = character;
            firstLine = line;
        }
    }
};

}  // namespace

SourceIndex::SourceIndex(const FileTexts& files, Strings units) : units_(std::move(units)) {
    for (const auto& [file, text] : files) {
        addFile(file, text);
    }
}

void SourceIndex::addFile(const std::string& file, const std::string& text) {
    const std::size_t top = lines_.size();
    bool isInAComment = false;
    for (const std::string& line : linesOf(text)) {
        const int number = static_cast<int>(lines_.size() - top) + 1;
        lines_.push_back(
            {file, number, gridgames::trim(line), codeOf(line, isInAComment, quoted_), ""});
    }
    openBraces_[file] = findBlocks(top);
}

// In the lines from `top` to the last. Gives how many braces are left open.
int SourceIndex::findBlocks(std::size_t top) {
    int openBraces = 0;
    int depth = 0;  // Within a block. A namespace is none.
    Heading heading;
    for (std::size_t index = top; index < lines_.size(); ++index) {
        const std::string code = startsWith(lines_[index].code, "#") ? "" : lines_[index].code;
        for (const char character : code + ' ') {
            if (character == '{') {
                ++openBraces;
                depth += startsWith(heading.text, "namespace") ? 0 : 1;
            } else if (character == '}') {
                --openBraces;
                if (depth > 0 && --depth == 0) {
                    addBlock(heading.text, heading.firstLine, index);
                }
            }
            if (depth == 0) {
                heading.add(character, index);
            }
        }
    }
    return openBraces;
}

void SourceIndex::addBlock(const std::string& heading, std::size_t firstLine,
                           std::size_t lastLine) {
    const std::string beforeParameters = heading.substr(0, heading.find('(') + 1);
    SourceBlock block;
    Strings names;
    if (matches("%::% (", beforeParameters, names)) {
        block.name = names[0] + "::" + names[1];
    } else if (matches("% (", beforeParameters, names)) {
        block.name = names[0];
    } else if (matches("^class %", heading, names) || matches("^struct %", heading, names)) {
        block.name = names[0];
        block.isClass = true;
    } else {
        return;
    }
    for (std::size_t index = firstLine; index <= lastLine; ++index) {
        lines_[index].function = block.name;
        block.lines.push_back(lines_[index]);
    }
    blocks_.push_back(block);
}

const SourceBlock* SourceIndex::find(const std::string& name, bool isClass) const {
    for (const SourceBlock& block : blocks_) {
        if (block.name == name && block.isClass == isClass) {
            return &block;
        }
    }
    return nullptr;
}

const SourceBlock* SourceIndex::function(const std::string& name) const {
    return find(name, false);
}

const SourceBlock* SourceIndex::classCalled(const std::string& name) const {
    return find(name, true);
}

const SourceLine* SourceIndex::lineAt(const std::string& file, int line) const {
    for (const SourceLine& place : lines_) {
        if (place.line == line && place.file == file) {
            return &place;
        }
    }
    return nullptr;
}

const SourceLine* SourceIndex::lineNamedIn(const std::string& message) const {
    const std::size_t colon = message.find(':', 2);
    if (colon == std::string::npos) {
        return nullptr;
    }
    const std::string path = '/' + normalPath(withSlashes(message.substr(0, colon)));
    for (const auto& file : openBraces_) {
        if (endsWithAny(path, {'/' + (STUDENTS_FOLDER + file.first)})) {
            return lineAt(file.first, std::atoi(message.c_str() + colon + 1));
        }
    }
    return nullptr;
}

// By its lines, since a file that lacks a brace has no blocks.
bool SourceIndex::definesMain() const {
    return std::any_of(lines_.begin(), lines_.end(), [](const SourceLine& line) {
        Strings names;
        return has(line.code, "main") &&
               (matches("int main (", line.code, names) ||
                matches("void main (", line.code, names) ||
                (matches("^main (", line.code, names) && !has(line.code, ");")));
    });
}

bool SourceIndex::quotesEach(const std::string& characters) const {
    return characters.find_first_not_of(quoted_) == std::string::npos;
}

int SourceIndex::openBracesIn(const std::string& file) const {
    return openBraces_.count(file) == 0 ? 0 : openBraces_.at(file);
}

}  // namespace course
