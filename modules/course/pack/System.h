// What the packer needs from the operating system. SystemPosix.cpp and SystemWindows.cpp each
// implement it. All text here is UTF-8.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace packer {

using Words = std::vector<std::string>;

// The names in a folder, in any order. A folder's name ends in '/', and a link counts as a file.
Words entriesOf(const std::string& folder);

// As std::fopen, std::rename and std::remove. The last also removes an empty folder.
std::FILE* openFile(const std::string& name, const char* mode);
bool renameFile(const std::string& from, const std::string& to);
void removeEntry(const std::string& name);

// Its parent must exist. If this fails, so will the first write to it, with a reason.
void makeFolder(const std::string& name);

// The name of a file that exists, as it is from any other folder.
std::string wholePathOf(const std::string& name);

// Empty if it is not set.
std::string environmentVariable(const char* name);

// Runs a program in `folder`, with no shell and no input, and writes what it prints to `logFile`.
// Gives its exit status, or CANNOT_START.
int run(const Words& command, const std::string& folder, const std::string& logFile);
constexpr int CANNOT_START = 127;

// The system's own commands for a zip. The zip's name follows, and for `pack` then its files.
struct Archiver {
    Words pack;
    Words unpack;
};
Archiver systemArchiver();

void print(const std::string& text);

// With its end, so that it is empty only when the input has ended.
std::string readLine();

}  // namespace packer
