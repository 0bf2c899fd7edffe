// The records of a class, from which all else is made. They are only ever added to.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "classroom/records/RecordFormat.h"
#include "core/internal/system/System.h"

namespace course {

class RecordFolder {
public:
    // Takes those of a table for this run alone. Throws IoError if another run has them.
    explicit RecordFolder(const std::string& table);

    const std::string& path() const { return path_; }

    // Each student's latest, by key. These have neither code nor results.
    const std::map<std::string, WorkRecord>& outlines() const { return outlines_; }

    // Each is empty if there is no such record.
    WorkRecord work(const std::string& key, int number) const;
    const RunRecord& run(int number);

    WorkRecord latest(const std::string& key) const { return work(key, outlines_.at(key).number); }
    int lastRunNumber() const { return lastRun_; }
    const RunRecord& lastRun() { return run(lastRun_); }

    // Whether any run has written a file with just these bytes.
    bool hasWritten(const std::string& bytes);

    // Gives it a key and a folder that nobody has.
    void addStudent(WorkRecord& record);

    // Neither is added if it is the same as the one before it.
    void add(WorkRecord record);
    void add(const RunRecord& record);

    // Gives its name from path().
    std::string addDocument(const std::string& name, const std::string& bytes) const;

private:
    void remember(WorkRecord record);

    std::string path_;
    gridgames::FileLock lock_;
    std::map<std::string, WorkRecord> outlines_;
    std::set<std::string> takenFolders_ = {"index"};  // In lower case.
    int lastRun_ = 0;
    std::map<int, RunRecord> runs_;  // Those that have been read.
};

// Those of its latest run, or nothing if the table has no records.
std::optional<MarkingSettings> storedSettingsOf(const std::string& table);

// It starts as the name that came in, so that Canvas knows whose it is.
std::string feedbackNameOf(const WorkRecord& record);

}  // namespace course
