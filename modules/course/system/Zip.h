// Zips, with the system's own tools: zip and unzip, or tar on Windows and macOS.
#pragma once

#include <cstdint>
#include <string>

#include "course/system/FilesAndFolders.h"

namespace course {

// How much may be unpacked, from one zip or from several, and how much of that has been.
struct UnzipLimit {
    std::uint64_t mostBytes = 0;
    std::size_t mostFiles = 0;  // A folder counts as one too.
    std::uint64_t bytes = 0;
    std::size_t files = 0;
};

constexpr std::uint64_t MEGABYTE = 1'000'000;
constexpr UnzipLimit ONE_STUDENT = {200 * MEGABYTE, 5'000};
constexpr UnzipLimit A_WHOLE_CLASS = {5'000 * MEGABYTE, 100'000};

// Whether a zip that starts with these bytes is a .docx or .odt file.
bool isDocument(const std::string& start);

// Whether the file is an archive of any kind, whatever its name. A word processor's is not.
bool isArchive(const std::string& path);

// Throws InputError, with what to do, if the archive is no zip, is damaged or is past the limit.
// Throws IoError if the tool is missing. Both tools refuse to write outside the folder.
void unpack(const std::string& path, const TempFolder& folder, UnzipLimit& unzipLimit);

// The bytes of a zip of the files. Throws IoError, with the tool's words, if it cannot be made.
// If the variable HANDIN_CMAKE names CMake, as CMake's own targets do, that makes it.
std::string zipOf(const FileTexts& files);

}  // namespace course
