// Paths, files and folders, and a temporary folder. FoldersPosix.cpp and FoldersWindows.cpp each
// implement the first part.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace course {

// The bytes of some files, by their names.
using FileTexts = std::map<std::string, std::string>;

// The name as it is from any other folder.
std::string absolutePath(const std::string& name);

// A new, empty folder among the system's temporary files. Throws IoError if there can be none.
std::string makeTemporaryFolder();

// Lets a file be read under another name too. Throws IoError if it cannot.
void linkFile(const std::string& file, const std::string& name);

// In bytes, or 0 if that is not known.
std::size_t sizeOfFile(const std::string& file);

// What to start for a compiler's name. On Windows that may be the one that came with Code::Blocks.
std::string findCompiler(const std::string& name);

void removeEmptyFolder(const std::string& folder);

void removeContents(const std::string& folder);
void removeWithContents(const std::string& folder);

// Whether it has no more files and folders than that, however deep, and fewer bytes in them all.
// One that cannot be read may hold anything.
bool holdsAtMost(const std::string& folder, std::size_t files, std::size_t bytes);

// What people wrote is neither in a folder for building nor left behind by an editor or a system.
enum class FileFilter { Everything, NoLeftovers, OnlyLinks };

// The files under `folder`, sorted, and named from there. Hidden files and the twins that macOS
// puts in a zip are always left out.
std::vector<std::string> filesUnder(const std::string& folder,
                                    FileFilter filter = FileFilter::Everything);

// A file of any kind, such as a student's report. Throws InputError if it is past 200 MiB.
std::string readFile(const std::string& name);

// Each makes any folders that are missing, and throws IoError, with the file's name, if it fails.
void writeFile(const std::string& name, const std::string& bytes);
void writeFiles(const std::string& folder, const FileTexts& files);

// The two parts of "src/Board.cpp": "src/" and "Board.cpp".
std::string folderOf(const std::string& name);
std::string nameOf(const std::string& name);

// With / for each backslash.
std::string withSlashes(const std::string& name);

// Without any "." or "..". It never leads upwards.
std::string normalPath(const std::string& name);

// A temporary folder that goes, with all that is in it, when the object does.
class TempFolder {
public:
    TempFolder() : path_(makeTemporaryFolder()) {}
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string file(const std::string& name) const { return path_ + '/' + name; }

private:
    std::string path_;
};

}  // namespace course
