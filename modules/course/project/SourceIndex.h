// An index of a student's source: its lines, and where its functions and classes lie.
// It needs no compiler, and code that does not compile can mislead it. So it explains, and tells
// what was handed in, but is no evidence of how a program behaves.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace course {

// A copy of the student's files is compiled in a folder of this name.
constexpr const char* STUDENTS_FOLDER = "student/";

struct SourceLine {
    std::string file;  // Empty if only the function is known.
    int line = 0;      // From 1.
    std::string text;
    std::string code;      // The text without comments, and with nothing between its quotes.
    std::string function;  // As "Board::at", or the class. Empty if it is not known.
};

// A function or a class with its body.
struct SourceBlock {
    std::string name;
    bool isClass = false;
    std::vector<SourceLine> lines;
};

class SourceIndex {
public:
    // `units` are those of the files that are compiled.
    explicit SourceIndex(const FileTexts& files, Strings units = {});

    // Every line of every file.
    const std::vector<SourceLine>& lines() const { return lines_; }
    const std::vector<SourceBlock>& blocks() const { return blocks_; }

    // Each gives null if there is none.
    const SourceBlock* function(const std::string& name) const;
    const SourceBlock* classCalled(const std::string& name) const;
    const SourceLine* lineAt(const std::string& file, int line) const;

    // The one that a tool means by text such as "C:\work\student\Board.cpp:41:9: ...".
    const SourceLine* lineNamedIn(const std::string& message) const;

    // How many more { than } the file has.
    int openBracesIn(const std::string& file) const;

    bool definesMain() const;

    // Whether the code has each of these characters alone between quotes, as in 'X' or "X".
    bool quotesEach(const std::string& characters) const;

    bool isCompiled(const std::string& file) const { return isAmong(file, units_); }

private:
    void addFile(const std::string& file, const std::string& text);
    int findBlocks(std::size_t top);
    void addBlock(const std::string& heading, std::size_t firstLine, std::size_t lastLine);
    const SourceBlock* find(const std::string& name, bool isClass) const;

    Strings units_;
    std::string quoted_;
    std::vector<SourceLine> lines_;
    std::vector<SourceBlock> blocks_;
    std::map<std::string, int> openBraces_;
};

}  // namespace course
