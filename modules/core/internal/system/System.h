/// @file
/// What the standard library cannot do alike on every system. Internal: not installed.
/// SystemPosix.cpp and SystemWindows.cpp each implement it. All text here is UTF-8.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "core/internal/system/Console.h"

namespace gridgames {

/// What a file name leads to.
enum class FileKind {
    Missing,   ///< Nothing, or nothing that we may look at.
    Ordinary,  ///< A file with contents.
    Folder,    ///< A folder.
    Special    ///< A device or a pipe.
};

/// The arguments of main(), without the program's name.
std::vector<std::string> programArguments(int argc, char* argv[]);

/// The standard streams, set up so that a failed write is an error and not the end of the program.
Console openConsole();

/// A number that no other running program has.
std::uint32_t processNumber();

/// The value of an environment variable, or nothing if it is not set.
std::string environmentVariable(const char* name);

/// The user's home folder, or nothing if it is not known.
std::string homeFolder();

/// The folder where programs keep what they remember for this user, or nothing if it is not known.
std::string stateFolder();

/// Makes a folder whose parent exists. If that fails, so will the first write to it, with a reason.
void makeFolder(const std::string& name);

/// A name in a folder.
struct FolderEntry {
    std::string name;       ///< Without the folder's.
    bool isFolder = false;  ///< Never true of a link, so that no walk can go round in circles.
    bool isLink = false;    ///< Whether it only leads to something elsewhere.
};

/// What is in a folder, in no particular order.
/// @throws InputError if it cannot be read.
std::vector<FolderEntry> entriesOf(const std::string& folder);

/// Deletes a file, if it is there.
void removeFile(const std::string& fileName);

/// Lets only one program at a time go on. The system lets go of it even if its holder is killed.
class FileLock {
public:
    /// Makes the file if need be, and waits a few seconds for any other holder.
    /// @throws IoError with the system's reason.
    explicit FileLock(const std::string& fileName);
    ~FileLock();

    /// Not copyable: it would be let go of twice.
    FileLock(const FileLock&) = delete;
    /// Not assignable, for the same reason.
    FileLock& operator=(const FileLock&) = delete;

private:
#ifdef _WIN32
    void* file_ = nullptr;
#else
    int file_ = -1;
#endif
};

/// What @p fileName leads to, following links.
FileKind fileKind(const std::string& fileName);

/// As `std::fopen` with "rb".
std::FILE* openToRead(const std::string& fileName);

/// Writes a new file beside @p fileName and renames it into place. Whenever the program is killed,
/// the name holds all of its old contents or all of the new.
/// @throws IoError with the system's reason. The old file is then untouched.
void replaceFile(const std::string& fileName, const std::string& bytes);

}  // namespace gridgames
