// The records of a class: whose some work is, and whether it takes the place of what is there.
#pragma once

#include <map>
#include <set>
#include <string>

#include "classroom/records/RecordFormat.h"

namespace course {

// A record for work that has not been marked.
WorkRecord recordOf(const Work& work);

class RecordFolder {
public:
    // The folder ends in a slash, and has a file for each edition of each student.
    explicit RecordFolder(std::string folder);

    // Each student's latest, by key. These have neither code nor results.
    const std::map<std::string, WorkRecord>& outlines() const { return outlines_; }

    WorkRecord latest(const std::string& key) const;

    // Gives it a key and a folder that nobody has.
    void addStudent(WorkRecord& record);

    // What the record of that student is to become. It has a result already if the work is
    // unchanged, or older than theirs. `isAlone` says that no other student's was given.
    WorkRecord admit(WorkRecord arrival, bool isAlone);

    // The same for a teacher's mended copy of a student's work.
    WorkRecord admitMended(const std::string& key, const Work& copy) const;

    // Stores it, unless it would take the place of a better founded result. Gives what stands.
    WorkRecord keep(WorkRecord record);

private:
    std::string keyFor(const Work& work, bool isAlone) const;
    std::string fileOf(const WorkRecord& record) const {
        return folder_ + record.rowKey() + ".txt";
    }
    void remember(WorkRecord record);

    std::string folder_;
    std::map<std::string, WorkRecord> outlines_;
    std::set<std::string> takenNames_ = {"index"};  // Of students and of folders, in lower case.
    std::set<std::string> given_;  // The keys of those whose work has come in this run.
};

// It starts as the name that came in, so that Canvas knows whose it is.
std::string feedbackNameOf(const WorkRecord& record);

// A path under the table's folder is named from there, so that the two can be moved together.
std::string placeOf(const std::string& path, const std::string& table);

// Whether the first path is the second, or lies in it.
bool liesIn(const std::string& inner, const std::string& outer);

// What a record has for design documents that came in, if nobody knows what they held.
constexpr const char* SOME_DOCUMENTS = "unread";

}  // namespace course
