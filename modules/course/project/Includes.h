// Which of a student's files an #include means.
#pragma once

#include <string>

#include "course/system/FilesAndFolders.h"
#include "course/system/Strings.h"

namespace course {

// The names in a text's #include lines, as they are written there.
Strings includesIn(const std::string& text);

// These files, and each of the others that they may include, however many steps away.
Strings withIncludedFiles(Strings files, const FileTexts& texts);

// The same with their texts.
FileTexts textsWithIncludes(const Strings& files, const FileTexts& texts);

// The file at `path` from the folder `from`, in either case as on Windows. If there is none, the
// path may be stale, so any other file with that name will do. Gives nothing if none has it.
std::string findFile(const std::string& path, const std::string& from, const FileTexts& texts);

// Spells each #include so that it finds the file that it means. Every line stays where it was.
// A name in angle brackets means a student's file only if that is in one of `includeFolders`.
void respellIncludes(FileTexts& texts, const Strings& includeFolders = {});

}  // namespace course
