// The table of marks, which shows the latest records beside the teacher's own cells.
#pragma once

#include <string>

#include "classroom/csv/CsvTable.h"
#include "classroom/records/Ledger.h"
#include "classroom/records/RecordFolder.h"
#include "classroom/table/FinalMark.h"
#include "core/internal/system/System.h"

namespace course {

class MarkBook {
public:
    // Takes the table for this run alone, and writes it at once, so that no work is done in vain.
    // Throws IoError if another run has it. With no table there, it starts afresh.
    MarkBook(std::string fileName, const Assignment& assignment, MarkingSettings terms);

    const std::string& stem() const { return stem_; }
    RecordFolder& records() { return records_; }
    Ledger& ledger() { return ledger_; }

    // The total of its rubric. If an earlier release has not said what that was, that of its rows.
    double outOf() const { return outOf_; }

    // Reads the table as it is now, brings it up to date, and saves it.
    Standings renew();

    // The cells of ours that the latest renewal found edited, and so left alone.
    const Strings& editedCells() const { return editedCells_; }

private:
    void addTheColumns(CsvTable& table);
    void requireWholeRows(const CsvTable& table, const Strings& keys) const;
    Strings keysOfRows(CsvTable& table);
    std::string adopt(const CsvTable& table, std::size_t row, const Strings& keys);
    Standing fill(CsvTable& table, std::size_t row, const std::string& key, bool isShownTwice);
    TypedPoints entryIn(const CsvTable& table, std::size_t row, const char* name,
                        const WorkRecord& record);

    std::string fileName_;
    std::string stem_;
    const Assignment& assignment_;
    MarkingSettings terms_;
    gridgames::FileLock lock_;
    RecordFolder records_;
    Ledger ledger_;
    double outOf_ = 0;
    Strings editedCells_;
};

}  // namespace course
