#include "classroom/records/Resubmissions.h"

#include <algorithm>
#include <tuple>

#include "classroom/records/Digest.h"
#include "course/judge/Report.h"

namespace course {
namespace {

// It does not depend on the files' names.
std::string digestOfCode(const Work& work) {
    std::multiset<std::string> digests;
    for (const auto& file : sourcesOf(work)) {
        digests.insert(digestOf(file.second));
    }
    std::string all;
    for (const std::string& digest : digests) {
        all += digest;
    }
    return digestOf(all);
}

// What shows that two pieces of work are one student's. A later one is surer.
enum class Match { None, ByName, ByPlace, ByImportedRow, ById };

Match matchOf(const Work& work, const WorkRecord& record, bool isAlone) {
    const Work& known = record.work;
    const bool hasTheId = known.student.hasAnId() &&
                          known.student.canvasId == work.student.canvasId &&
                          known.student.otherId == work.student.otherId;
    if (record.isImported && (hasTheId || (!known.file.empty() && known.file == work.file))) {
        return Match::ByImportedRow;
    }
    if (known.student.hasAnId() || work.student.hasAnId()) {
        return hasTheId ? Match::ById : Match::None;
    }
    if (!known.place.empty() &&
        (liesIn(known.place, work.place) || (isAlone && liesIn(work.place, known.place)))) {
        return Match::ByPlace;
    }
    const bool isInTheirFolder =
        isAlone && has('/' + work.place + '/', '/' + known.student.name + '/');
    return known.student.name == work.student.name || isInTheirFolder ? Match::ByName : Match::None;
}

// Work never takes the place of work of a later kind, whichever came in first.
enum class Content { NoCode, OtherProgram, TheAssignment };

Content contentOf(const WorkRecord& record, const Assignment& assignment) {
    if (!record.work.project) {
        return record.isMarked() ? Content::TheAssignment : Content::NoCode;
    }
    return assignment.countSigns(SourceIndex(sourcesOf(record.work))) >= ENOUGH_SIGNS
               ? Content::TheAssignment
               : Content::OtherProgram;
}

void noteLaterWork(WorkRecord& record, const Work& later) {
    record.laterWork = "This mark is for earlier work, since " + nameOf(later.file) +
                       " could not be marked as this assignment.";
    record.laterWorkTime = later.time;
}

// A platform's times are comparable only with each other.
bool isBefore(const std::string& time, const std::string& other) {
    return !time.empty() && time < other;
}

}  // namespace

WorkRecord recordOf(const Work& work) {
    WorkRecord record;
    record.work = work;
    record.scorecard.note = work.note;
    record.submittedCode = digestOfCode(work);
    std::vector<Project> projects = work.rivals;
    projects.push_back(work.project.value_or(Project()));
    std::string inputs = work.note;
    for (const Project& project : projects) {
        inputs += project.problem;
        for (const auto& [name, text] : project.texts) {
            inputs += name + digestOf(text);
        }
    }
    record.inputs = digestOf(inputs);
    return record;
}

std::string studentOf(const Work& work, const RecordFolder& records, bool isAlone,
                      const std::set<std::string>& taken) {
    std::string best;
    Match bestMatch = Match::None;
    for (const auto& [key, known] : records.outlines()) {
        const Match match = matchOf(work, known, isAlone);
        if (match > bestMatch && taken.count(key) == 0) {
            best = key;
            bestMatch = match;
        }
    }
    return best;
}

WorkRecord workThatCounts(WorkRecord arrival, WorkRecord known, const Assignment& assignment) {
    Work& work = arrival.work;
    const bool isTheSameCode = arrival.submittedCode == known.submittedCode;
    const Content given = contentOf(arrival, assignment);
    const Content stored = isTheSameCode ? given : contentOf(known, assignment);
    const bool isOlder = isBefore(work.time, known.work.time);
    if (isOlder && given <= stored) {
        known.message = work.file + " is older than the work in the table, and was passed over.";
        return known;
    }
    if (given < stored) {
        if (!isBefore(work.time, known.laterWorkTime)) {
            noteLaterWork(known, work);
        }
        known.message = "The earlier result stays, because " + work.file + " does not look like " +
                        assignment.title + ". " + work.note;
        return known;
    }
    if (isOlder) {
        noteLaterWork(arrival, known.work);
    } else if (isBefore(work.time, known.laterWorkTime)) {
        arrival.laterWork = known.laterWork;
        arrival.laterWorkTime = known.laterWorkTime;
    }
    arrival.key = known.key;
    arrival.folder = known.folder;
    if (!work.student.hasAnId()) {
        work.student = known.work.student;
    }
    if (!known.work.place.empty() && liesIn(work.place, known.work.place)) {
        work.place = known.work.place;
    }
    if (!work.documents) {
        work.documents = known.work.documents;
        arrival.documentFiles = known.documentFiles;
    }
    const bool hasItsResult = arrival.inputs == known.inputs &&
                              arrival.settings == known.settings &&
                              !known.scorecard.hadSystemError();
    if (isTheSameCode && (known.isMended || hasItsResult)) {
        work.project = known.work.project;
        work.rivals.clear();
        work.note = known.work.note;
        arrival.isMended = known.isMended;
    }
    if (isTheSameCode && hasItsResult) {
        arrival.scorecard = known.scorecard;
        arrival.report = known.report;
        arrival.game = known.game;
    }
    return arrival;
}

WorkRecord withMendedCopy(WorkRecord known, const Work& copy) {
    if (!copy.project || (digestOfCode(copy) == digestOfCode(known.work) && !known.isImported)) {
        return known;
    }
    const Strings options = known.work.project.value_or(Project()).options;
    known.work.project = copy.project;
    known.work.project->options = options;  // The copy has no project file to name its standard.
    known.isMended = digestOfCode(copy) != known.submittedCode;
    known.work.note = known.isMended ? "This is a copy that your teacher has mended." : "";
    known.isImported = false;
    known.scorecard = Scorecard();
    return known;
}

WorkRecord resultThatCounts(const WorkRecord& marked, WorkRecord known) {
    const std::vector<CheckResult>& results = marked.scorecard.results;
    const auto spoiled = std::find_if(results.begin(), results.end(),
                                      [](const CheckResult& each) { return each.hadSystemError; });
    if (spoiled == results.end() || !known.isMarked() || known.scorecard.hadSystemError()) {
        return marked;
    }
    if (digestOfCode(marked.work) != digestOfCode(known.work)) {
        noteLaterWork(known, marked.work);
    }
    known.message =
        "The earlier result stays, because this could not be marked: " + spoiled->detail;
    return known;
}

bool haveTheSameResult(const WorkRecord& one, const WorkRecord& other) {
    const auto resultOf = [](const WorkRecord& record) {
        return std::tuple(markOf(record.scorecard), pointsText(record.scorecard.pointsWaiting()),
                          record.work.isLate, record.laterWork);
    };
    // A row of an earlier release does not say what its documents held.
    const bool isTheSameWork = digestOfCode(one.work) == digestOfCode(other.work) &&
                               (one.isImported || one.work.documents == other.work.documents);
    return isTheSameWork && resultOf(one) == resultOf(other);
}

std::string placeOf(const std::string& path, const std::string& table) {
    const std::string whole = '/' + normalPath(withSlashes(absolutePath(path)));
    const std::string folder = folderOf('/' + normalPath(withSlashes(absolutePath(table))));
    return startsWith(whole + '/', folder) ? '.' + whole.substr(folder.size() - 1) : whole;
}

bool liesIn(const std::string& inner, const std::string& outer) {
    return startsWith(inner + '/', outer + '/');
}

}  // namespace course
