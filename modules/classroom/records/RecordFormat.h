// The two kinds of record, and their files. docs/checker-internals.md describes those.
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

    std::string digest() const;
};

// One submission of one student, with its result.
struct WorkRecord {
    std::string key;     // The student's, which never changes.
    std::string folder;  // What their files beside the table are called.
    int number = 1;      // Among that student's records.
    Work work;
    Strings documentFiles;      // Its design documents, named from the records' folder.
    std::string submittedCode;  // A digest of its code as it came in.
    std::string settings;       // The digest of those that it was marked by.
    std::string inputs;         // A digest of all else that the result depends on.
    bool isMended = false;      // Its project is a teacher's copy.
    bool isImported = false;    // It was made from a row of a table, and cannot be marked again.
    Scorecard scorecard;        // It has no results if nothing was marked.
    std::string report;
    std::string game;           // The part of that which shows a game.
    std::string laterWork;      // Why later work of theirs could not take its place.
    std::string laterWorkTime;  // As in Work.
    std::string message;        // For the teacher, in this run. It is not stored.

    bool isMarked() const { return !scorecard.results.empty(); }
    bool needsMarking() const { return work.project && !isMarked() && !isImported; }
};

// A cell that the teacher has filled in.
struct Entry {
    std::string text;
    int typedBeside = 0;  // The number of the WorkRecord that its row showed then.
};

// One student's row, as a run left it.
struct RowRecord {
    int work = 0;                          // The number of the WorkRecord that it shows.
    std::map<std::string, Entry> entries;  // By heading.
    std::string typedOver;                 // What the teacher typed over a mark of ours, and where.
    std::string finalMark;                 // Empty if there is none.
    std::string whyItWaits;

    Entry entry(const std::string& heading) const {
        return entries.count(heading) > 0 ? entries.at(heading) : Entry();
    }
};

// What one run read from the teacher, and what it wrote.
struct RunRecord {
    MarkingSettings settings;

    // From the latest filling of the grade book.
    double bookTotal = 0;                        // If the marks were scaled to it.
    std::map<std::string, std::string> bookHas;  // By key, each mark there that is not ours.
    std::vector<Student> roster;

    std::map<std::string, RowRecord> rows;  // By key.
    Strings otherRows;  // The cells of each row that was no student's, such as one of totals.
    Strings files;      // The digest of each file that it wrote, sorted.
};

std::string bytesOf(WorkRecord record);
std::string bytesOf(RunRecord record);

// Each throws InputError if the file is not one of these.
WorkRecord loadWorkRecord(const std::string& fileName);
RunRecord loadRunRecord(const std::string& fileName);

}  // namespace course
