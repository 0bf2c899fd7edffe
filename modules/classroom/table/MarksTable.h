// What can be told of a table of marks before anything is written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/csv/CsvTable.h"
#include "classroom/records/RecordFormat.h"

namespace course {

// The bytes of the table, or none if it is yet to be made.
std::string bytesOfMarks(const std::string& fileName);

// Those bytes as a table. Throws InputError if it is not one of ours, or has lost a column that we
// cannot do without.
CsvTable tableOfMarks(const std::string& fileName, const std::string& bytes);

// As far as they are known. Nothing if there is no table yet.
std::optional<MarkingSettings> termsOfTable(const std::string& fileName,
                                            const std::vector<Assignment>& known);

std::string termsFileOf(const std::string& fileName);

// Whether a table, if there is one, has a student whose name is that of the folder.
bool hasARowFor(const std::string& folder, const std::string& fileName);

// Whether we wrote the file beside some table, which may lie in the download.
bool isBesideATable(const File& file);

}  // namespace course
