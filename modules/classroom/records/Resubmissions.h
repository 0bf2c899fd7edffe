// Whose some new work is, and whether it takes the place of what the records have.
#pragma once

#include <set>
#include <string>

#include "classroom/records/RecordFolder.h"

namespace course {

// A record for work that has not been marked.
WorkRecord recordOf(const Work& work);

// The key of its student, or nothing for a new one. It is none of `taken`. `isAlone` says that no
// other student's work was given with it.
std::string studentOf(const Work& work, const RecordFolder& records, bool isAlone,
                      const std::set<std::string>& taken);

// What the student's record is to become. It has a result already if the work is unchanged, or if
// the known work stays.
WorkRecord workThatCounts(WorkRecord arrival, WorkRecord known, const Assignment& assignment);

// The same for a teacher's mended copy of the work.
WorkRecord withMendedCopy(WorkRecord known, const Work& copy);

// The same once it has been marked, which trouble of ours may have spoiled.
WorkRecord resultThatCounts(const WorkRecord& marked, WorkRecord known);

// Whether a teacher's points for the one would fit the other as well.
bool haveTheSameResult(const WorkRecord& one, const WorkRecord& other);

// A path under the table's folder is named from there, so that the two can be moved together.
std::string placeOf(const std::string& path, const std::string& table);

// Whether the first path is the second, or lies in it.
bool liesIn(const std::string& inner, const std::string& outer);

}  // namespace course
