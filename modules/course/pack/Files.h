// Whole files and folders. A folder's name ends in '/', and a failure is a std::runtime_error.
#pragma once

#include <map>
#include <string>

#include "course/pack/System.h"

namespace packer {

// The bytes of each file, by its name.
using Files = std::map<std::string, std::string>;

bool exists(const std::string& name);
std::string readFile(const std::string& name);

// These three make any folders that are missing.
void makeFolders(const std::string& folder);
void writeFile(const std::string& name, const std::string& bytes);
void moveFile(const std::string& from, const std::string& to);

void removeWithContents(const std::string& folder);

// What people wrote under the folder, sorted and named from there. Build folders are left out, and
// so is what editors and systems leave behind.
Words filesUnder(const std::string& folder);

}  // namespace packer
