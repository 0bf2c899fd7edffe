// Making a record from a row that has none, as in a table of release 1.1.0 or 1.2.0.
#pragma once

#include <string>

#include "classroom/csv/CsvTable.h"
#include "classroom/records/Ledger.h"
#include "classroom/records/RecordFolder.h"

namespace course {

// Stores the record and gives it. The student's feedback and sources go into it, and a copy of each
// is left in the folder output::OLD.
WorkRecord carryOver(const CsvTable& table, std::size_t row, const std::string& stem,
                     RecordFolder& records, Ledger& ledger);

}  // namespace course
