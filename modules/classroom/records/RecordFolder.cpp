#include "classroom/records/RecordFolder.h"

#include <algorithm>
#include <utility>

#include "classroom/records/Digest.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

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

// With ~ for all that some system would not take in a file's name.
std::string safeName(std::string name) {
    constexpr std::size_t MOST_BYTES = 150;
    const auto isUnsafe = [](char byte) { return has("/\\:*?\"<>|", {byte}); };
    name = printable(name);
    std::replace_if(name.begin(), name.end(), isUnsafe, '~');
    while (name.size() > MOST_BYTES || continuesCharacter(name[0])) {
        name.erase(0, 1);
    }
    return name.empty() || name[0] == '.' ? '~' + name : name;
}

std::string idsOf(const Student& student) {
    return student.canvasId.empty() && student.otherId.empty()
               ? ""
               : student.canvasId + '/' + student.otherId;
}

// How sure it is that two pieces of work are one student's.
enum class Fit { None, ByName, ByPlace, ByFile, ById, ByIdAndFile };

Fit fitOf(const Work& work, const WorkRecord& record, bool isAlone) {
    const Work& known = record.work;
    const bool isItsFile = !known.file.empty() && known.file == work.file;
    const std::string ids = idsOf(known.student);
    if (!ids.empty() && ids == idsOf(work.student)) {
        return isItsFile ? Fit::ByIdAndFile : Fit::ById;
    }
    if (record.isImported && isItsFile) {
        return Fit::ByFile;
    }
    if (!ids.empty() || !idsOf(work.student).empty()) {
        return Fit::None;
    }
    if (!known.place.empty() &&
        (liesIn(known.place, work.place) || (isAlone && liesIn(work.place, known.place)))) {
        return Fit::ByPlace;
    }
    const bool leadsThere = has('/' + work.place + '/', '/' + known.student.name + '/');
    return known.student.name == work.student.name || (isAlone && leadsThere) ? Fit::ByName
                                                                              : Fit::None;
}

bool isOlder(const Work& work, const Work& known) {
    return !work.time.empty() && work.time < known.time;
}

bool isOtherWork(const Work& work, const Work& known) {
    const bool hasOtherDocuments =
        known.documents && known.documents != SOME_DOCUMENTS && work.documents != known.documents;
    return hasOtherDocuments || digestOfCode(work) != digestOfCode(known);
}

// The earlier result, which then waits for the teacher if the work that has none is new.
WorkRecord inPlaceOf(const WorkRecord& failed, WorkRecord earlier) {
    const std::vector<CheckResult>& results = failed.scorecard.results;
    const auto troubled = std::find_if(results.begin(), results.end(),
                                       [](const CheckResult& each) { return each.hadSystemError; });
    const std::string why = troubled == results.end() ? failed.work.note : troubled->detail;
    earlier.aside = "The earlier result stays, because this could not be marked: " + why;
    if (isOtherWork(failed.work, earlier.work)) {
        const std::string setback = "This mark is for earlier work, since " + failed.work.file +
                                    " could not be marked. " + why;
        if (!startsWith(earlier.setback, setback.substr(0, setback.size() - why.size()))) {
            ++earlier.edition;
        }
        earlier.setback = setback;
        earlier.work.time = std::max(earlier.work.time, failed.work.time);
    }
    return earlier;
}

}  // namespace

std::string feedbackNameOf(const WorkRecord& record) {
    return (record.work.prefix.empty() ? record.folder : safeName(record.work.prefix)) +
           "_feedback.txt";
}

std::string placeOf(const std::string& path, const std::string& table) {
    const std::string whole = '/' + normalPath(withSlashes(absolutePath(path)));
    const std::string folder = folderOf('/' + normalPath(withSlashes(absolutePath(table))));
    return startsWith(whole + '/', folder) ? '.' + whole.substr(folder.size() - 1) : whole;
}

bool liesIn(const std::string& inner, const std::string& outer) {
    return startsWith(inner + '/', outer + '/');
}

WorkRecord recordOf(const Work& work) {
    WorkRecord record;
    record.work = work;
    record.scorecard.note = work.note;
    record.cameAs = digestOfCode(work);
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

RecordFolder::RecordFolder(std::string folder) : folder_(std::move(folder)) {
    for (const std::string& name : filesIn(folder_)) {
        if (endsWith(name, ".txt")) {
            remember(loadRecord(folder_ + name));
        }
    }
}

void RecordFolder::remember(WorkRecord record) {
    takenNames_.insert({lowerCase(record.folder), lowerCase(record.work.student.name)});
    record.work.project.reset();
    record.work.rivals = std::vector<Project>();
    record.scorecard = Scorecard();
    std::string().swap(record.report);
    if (outlines_.count(record.key) == 0 || outlines_.at(record.key).edition <= record.edition) {
        outlines_[record.key] = record;
    }
}

WorkRecord RecordFolder::latest(const std::string& key) const {
    return loadRecord(fileOf(outlines_.at(key)));
}

void RecordFolder::addStudent(WorkRecord& record) {
    Student& student = record.work.student;
    const std::string ids = student.canvasId + student.otherId;
    // A namesake in another section is shown with the folder that they came from.
    const std::string& place = record.work.place;
    if (ids.empty() && takenNames_.count(lowerCase(student.name)) > 0 &&
        endsWith(place, '/' + student.name)) {
        student.name =
            nameOf(place.substr(0, place.size() - student.name.size() - 1)) + '/' + student.name;
    }
    const std::string wanted =
        safeName(student.name + (ids.empty() || ids == student.name ? "" : '_' + ids));
    record.folder = wanted;
    for (int count = 2; !takenNames_.insert(lowerCase(record.folder)).second; ++count) {
        record.folder = wanted + '~' + std::to_string(count);
    }
    record.key = 'k' + digestOf(record.folder);  // The letter keeps it from becoming a number.
}

std::string RecordFolder::keyFor(const Work& work, bool isAlone) const {
    std::string best;
    Fit bestFit = Fit::None;
    for (const auto& [key, known] : outlines_) {
        const Fit fit = fitOf(work, known, isAlone);
        if (fit > bestFit && given_.count(key) == 0) {
            best = key;
            bestFit = fit;
        }
    }
    return best;
}

WorkRecord RecordFolder::admit(WorkRecord arrival, bool isAlone) {
    arrival.key = keyFor(arrival.work, isAlone);
    if (arrival.key.empty()) {
        addStudent(arrival);
        given_.insert(arrival.key);
        return arrival;
    }
    given_.insert(arrival.key);
    WorkRecord known = latest(arrival.key);
    Work& work = arrival.work;
    if (known.isMarked() && isOlder(work, known.work)) {
        known.aside = work.file + " is older than the work in the table, and was passed over.";
        return known;
    }
    arrival.folder = known.folder;
    arrival.edition = known.edition;
    if (idsOf(work.student).empty()) {
        work.student = known.work.student;
    }
    if (!known.work.place.empty() && liesIn(work.place, known.work.place)) {
        work.place = known.work.place;
    }
    if (!work.documents) {
        work.documents = known.work.documents;
    }
    if (arrival.cameAs != known.cameAs) {
        return arrival;
    }
    arrival.setback = known.setback;
    const bool hasItsResult = arrival.inputs == known.inputs && arrival.terms == known.terms &&
                              !known.scorecard.hadSystemError();
    if (known.isMended || hasItsResult) {
        work.project = known.work.project;
        work.rivals.clear();
        work.note = known.work.note;
        arrival.isMended = known.isMended;
    }
    if (hasItsResult) {
        arrival.scorecard = known.scorecard;
        arrival.report = known.report;
    }
    return arrival;
}

WorkRecord RecordFolder::admitMended(const std::string& key, const Work& copy) const {
    WorkRecord record = latest(key);
    if (!copy.project || (digestOfCode(copy) == digestOfCode(record.work) && !record.isImported)) {
        return record;
    }
    const Strings options = record.work.project.value_or(Project()).options;
    record.work.project = copy.project;
    record.work.project->options = options;  // The copy has no project file to name its standard.
    record.isMended = digestOfCode(copy) != record.cameAs;
    record.work.note = record.isMended ? "This is a copy that your teacher has mended." : "";
    record.isImported = false;
    record.setback.clear();
    record.scorecard = Scorecard();
    return record;
}

WorkRecord RecordFolder::keep(WorkRecord record) {
    if (outlines_.count(record.key) > 0) {
        const WorkRecord known = latest(record.key);
        const Scorecard& now = record.scorecard;
        const Scorecard& before = known.scorecard;
        if (known.isMarked() && !before.hadSystemError() &&
            (!record.isMarked() || now.hadSystemError())) {
            record = inPlaceOf(record, known);
        } else if (isOtherWork(record.work, known.work) ||
                   pointsText(now.pointsWaiting()) != pointsText(before.pointsWaiting()) ||
                   pointsText(now.outOf()) != pointsText(before.outOf())) {
            record.edition = known.edition + 1;
        }
    }
    save(record, fileOf(record));
    remember(record);
    return record;
}

}  // namespace course
