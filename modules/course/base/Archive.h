// Zips, with the system's own tools: tar.exe on Windows, and zip and unzip elsewhere.
#pragma once

#include <string>

#include "course/base/Folders.h"

namespace course {

struct ArchiveLimits {
    long long megabytes;  // When it is unpacked.
    long long files;
};

constexpr ArchiveLimits ONE_STUDENT = {200, 5'000};
constexpr ArchiveLimits A_WHOLE_CLASS = {5'000, 100'000};

// Whether a zip that starts with these bytes is a .docx or .odt file.
bool isDocument(const std::string& start);

// Whether the file is an archive of any kind, whatever its name. A word processor's is not.
bool isArchive(const std::string& path);

// Throws InputError, with what to do, if the archive is no zip, is damaged or is past the limits.
// Throws IoError if the tool is missing. Both tools refuse to write outside the folder.
void unpack(const std::string& path, const Workspace& folder, ArchiveLimits limits);

// The bytes of a zip of the files. Throws IoError, with the tool's words, if it cannot be made.
// If the variable HANDIN_CMAKE names CMake, as CMake's own targets do, that makes it.
std::string zipOf(const Texts& files);

}  // namespace course
