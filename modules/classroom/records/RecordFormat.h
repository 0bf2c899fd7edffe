// What the checker keeps for itself. docs/checker-internals.md describes the files.
#pragma once

#include <map>
#include <string>

#include "classroom/download/Work.h"

namespace course {

// What a whole table is marked by.
struct MarkingSettings {
    std::string assignment;  // Its name. Empty if that is not known.
    std::string rubric;      // As a file. Empty if that is not known.
    Strings flags;
    unsigned series = USUAL_SERIES;

    // From the latest filling of the grade book.
    double bookTotal = 0;                        // If the marks were scaled to it.
    std::map<std::string, std::string> bookHas;  // By key, each cell that was kept.

    // Of all that a result depends on.
    std::string digest() const;
};

// One submission of one student.
struct WorkRecord {
    std::string key;     // The student's, which never changes.
    std::string folder;  // What their files beside the table are called.
    int edition = 1;     // It goes up when a teacher's points may no longer fit.
    Work work;
    std::string cameAs;       // A digest of its code as it came in.
    std::string terms;        // The digest of those that it was marked by.
    std::string inputs;       // A digest of all else that the result depends on.
    bool isMended = false;    // Its project is a teacher's copy.
    bool isImported = false;  // It was made from a row of a table, and cannot be marked again.
    Scorecard scorecard;      // It has no outcomes if nothing was marked.
    std::string report;
    std::string game;     // The part of that which shows a game.
    std::string setback;  // Why later work of theirs could not take its place.
    std::string aside;    // What the teacher is to be told in this run. It is not stored.

    bool isMarked() const { return !scorecard.results.empty(); }
    bool needsMarking() const { return work.project && !isMarked() && !isImported; }

    // What its row has under Key.
    std::string rowKey() const { return key + '-' + std::to_string(edition); }
};

void save(const MarkingSettings& terms, const std::string& fileName);
void save(const WorkRecord& record, const std::string& fileName);

// Each throws InputError if the file is not one of these.
MarkingSettings loadTerms(const std::string& fileName);
WorkRecord loadRecord(const std::string& fileName);

}  // namespace course
