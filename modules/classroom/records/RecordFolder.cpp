#include "classroom/records/RecordFolder.h"

#include <algorithm>
#include <utility>

#include "classroom/OutputPaths.h"
#include "classroom/records/Digest.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"

namespace course {
namespace {

using namespace gridgames;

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

// A series is "run", or a student's key. Release 2.0.0 had one file in place of all the runs.
std::string fileOfRecord(const std::string& folder, const std::string& series, int number) {
    return folder + (series == "run" && number == 0
                         ? "terms"
                         : series + '-' + std::to_string(number) + ".txt");
}

std::map<std::string, int> lastOfEachSeries(const std::string& folder) {
    std::map<std::string, int> last;
    for (const std::string& name : filesIn(folder)) {
        const Strings parts = split(name, "-.");
        if (parts.size() == 3 && parts[2] == "txt") {
            const long long number = parseInRange(parts[1], 1, 1'000'000).value_or(0);
            last[parts[0]] = std::max(last[parts[0]], static_cast<int>(number));
        }
    }
    return last;
}

FileLock lockOn(const std::string& folder, const std::string& table) {
    makeFolders(folder);
    try {
        return FileLock(folder + "lock");
    } catch (const IoError& error) {
        throw IoError("cannot take " + table + ": " + error.what() + ". Is another run using it?");
    }
}

}  // namespace

RecordFolder::RecordFolder(const std::string& table)
    : path_(output::stemOf(table) + output::RECORDS), lock_(lockOn(path_, table)) {
    for (const auto& [series, number] : lastOfEachSeries(path_)) {
        if (series == "run") {
            lastRun_ = number;
        } else if (number > 0) {
            remember(work(series, number));
        }
    }
}

void RecordFolder::remember(WorkRecord record) {
    takenFolders_.insert(lowerCase(record.folder));
    WorkRecord& outline = outlines_[record.key];
    record.work.project.reset();
    record.work.rivals.clear();
    outline.work = record.work;
    outline.folder = record.folder;
    outline.number = record.number;
    outline.settings = record.settings;
    outline.isImported = record.isImported;
}

WorkRecord RecordFolder::work(const std::string& key, int number) const {
    const std::string file = fileOfRecord(path_, key, number);
    return fileKind(file) == FileKind::Missing ? WorkRecord() : loadWorkRecord(file);
}

const RunRecord& RecordFolder::run(int number) {
    const std::string file = fileOfRecord(path_, "run", number);
    if (runs_.count(number) == 0 && fileKind(file) != FileKind::Missing) {
        runs_[number] = loadRunRecord(file);
    }
    return runs_[number];
}

bool RecordFolder::hasWritten(const std::string& bytes) {
    const std::string digest = digestOf(bytes);
    for (int number = lastRun_; number > 0; --number) {
        const Strings& files = run(number).files;
        if (std::binary_search(files.begin(), files.end(), digest)) {
            return true;
        }
    }
    return false;
}

void RecordFolder::addStudent(WorkRecord& record) {
    const Student& student = record.work.student;
    const std::string ids = student.canvasId + student.otherId;
    const std::string wanted =
        safeName(student.name + (ids.empty() || ids == student.name ? "" : '_' + ids));
    record.folder = wanted;
    for (int count = 2; !takenFolders_.insert(lowerCase(record.folder)).second; ++count) {
        record.folder = wanted + '~' + std::to_string(count);
    }
    record.key = 'k' + digestOf(record.folder);  // The letter keeps it from becoming a number.
}

void RecordFolder::add(WorkRecord record) {
    record.number = outlines_.count(record.key) > 0 ? outlines_.at(record.key).number : 0;
    if (bytesOf(record) != bytesOf(work(record.key, record.number))) {
        ++record.number;
        writeFile(fileOfRecord(path_, record.key, record.number), bytesOf(record));
        remember(std::move(record));
    }
}

void RecordFolder::add(const RunRecord& record) {
    const std::string bytes = bytesOf(record);
    if (lastRun_ == 0 || bytes != bytesOf(lastRun())) {
        writeFile(fileOfRecord(path_, "run", lastRun_ + 1), bytes);
        runs_[++lastRun_] = record;
    }
}

// A page links to it, so it must not be of a kind that a browser would run.
std::string RecordFolder::addDocument(const std::string& name, const std::string& bytes) const {
    const bool isInert =
        isFromAWordProcessor(name) || endsWithAny(name, {".txt", ".png", ".jpg", ".jpeg"});
    std::string file =
        "documents/" + digestOf(bytes) + '/' + safeName(nameOf(name)) + (isInert ? "" : ".txt");
    if (fileKind(path_ + file) == FileKind::Missing) {
        writeFile(path_ + file, bytes);
    }
    return file;
}

std::optional<MarkingSettings> storedSettingsOf(const std::string& table) {
    const std::string folder = output::stemOf(table) + output::RECORDS;
    const std::string file = fileOfRecord(folder, "run", lastOfEachSeries(folder)["run"]);
    if (fileKind(file) == FileKind::Missing) {
        return std::nullopt;
    }
    return loadRunRecord(file).settings;
}

// An imported row may have been copied from another student's, with their file.
std::string feedbackNameOf(const WorkRecord& record) {
    const Work& work = record.work;
    return (has(work.prefix, work.student.name) ? safeName(work.prefix) : record.folder) +
           "_feedback.txt";
}

}  // namespace course
