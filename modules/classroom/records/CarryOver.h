// Making a record from a row that has none, as in a table of release 1.1.0 or 1.2.0.
#pragma once

#include <string>

#include "classroom/records/Ledger.h"
#include "classroom/records/Records.h"
#include "classroom/table/Table.h"

namespace course {

// Stores the record and gives it. The student's feedback and sources go into it, and a copy of each
// is left in the folder beside::OLD.
Record carryOver(const Table& table, std::size_t row, const std::string& stem, Records& records,
                 Ledger& ledger);

}  // namespace course
