#include "course/classroom/table/MarkBook.h"

#include <algorithm>
#include <utility>

#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/base/Phrases.h"
#include "course/judge/Report.h"

namespace course {
namespace {

using namespace gridgames;

// A slip such as `--csv mine.cpp` must not cost anybody a file.
Table tableIn(const std::string& fileName, const Assignment& assignment,
              const std::vector<Assignment>& known) {
    const std::string folder = folderOf(withSlashes(fileName));
    if (!folder.empty() && fileKind(folder) != FileKind::Folder) {
        throw InputError("cannot write " + fileName + ": there is no such folder");
    }
    const FileKind kind = fileKind(fileName);
    // readBytes() says so if the file only seems empty because it may not be read.
    if (kind == FileKind::Missing ||
        (kind == FileKind::Ordinary && bytesIfAny(fileName, 1).empty() &&
         readBytes(fileName).empty())) {
        return Table(BYTE_ORDER_MARK + std::string(STUDENT_COLUMN));
    }
    const std::string refusal =
        fileName + " exists and is not a table of this program's, so it was left alone";
    if (kind != FileKind::Ordinary || !has(bytesIfAny(fileName, 10'000), CANVAS_ID_COLUMN)) {
        throw InputError(refusal);
    }
    const Table table = readTable(fileName);
    if (!table.column(STUDENT_COLUMN) || !table.column(CANVAS_ID_COLUMN) || !table.column("File")) {
        throw InputError(refusal + ". It needs the columns Student, Canvas ID and File");
    }
    const Assignment* const marked = assignmentMarkedIn(table, known);
    if (marked != nullptr && marked->name != assignment.name) {
        throw InputError(fileName + " has the marks of another assignment, so it was left alone");
    }
    // An older spreadsheet saves it in Latin-1, which our own cells are not.
    std::string bytes = startsWith(table.bytes(), BYTE_ORDER_MARK) ? "" : BYTE_ORDER_MARK;
    for (const char32_t character : decodeUtf8(table.bytes())) {
        bytes += encodeUtf8(character);
    }
    return Table(bytes);
}

std::string safeName(std::string name) {
    const auto isUnsafe = [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' || has("/\\:*?\"<>|", {byte});
    };
    std::replace_if(name.begin(), name.end(), isUnsafe, '~');
    return name;
}

bool leadsTo(const std::string& path, const std::string& name) {
    return !name.empty() && has('/' + plainName(printable(path)) + '\n', '/' + name + '\n');
}

std::string whyItWaits(const Examination& examination) {
    std::string why;
    for (const Outcome& outcome : examination.outcomes) {
        const bool waits =
            outcome.verdict == Verdict::Unchecked || outcome.verdict == Verdict::Left;
        const std::string reason = replaced(outcome.detail, "\n", " ");
        if (waits && outcome.rule.points > 0 && !has(why, reason)) {
            why += reason + ' ';
        }
    }
    return trim(why);
}

}  // namespace

// Each assignment has words of its own for its first check.
const Assignment* assignmentMarkedIn(const Table& table, const std::vector<Assignment>& known) {
    for (const Assignment& assignment : known) {
        if (table.column(assignment.rubric[0].sentence)) {
            return &assignment;
        }
    }
    return nullptr;
}

MarkBook::MarkBook(std::string fileName, const Assignment& assignment,
                   const std::vector<Assignment>& known)
    : fileName_(std::move(fileName)),
      stem_(fileName_.substr(0, fileName_.size() - (endsWithAny(fileName_, {".csv"}) ? 4 : 0))),
      assignment_(assignment),
      table_(tableIn(fileName_, assignment, known)) {
    Words headings = {CANVAS_ID_COLUMN, "File",    "Result",         "Passed",
                      "Failed",         "Skipped", "Could not check"};
    for (const Rule& rule : assignment.rubric) {
        headings.emplace_back(rule.sentence);
    }
    append(headings, {MARK_COLUMN, "Out of", "Waiting on a person", WHY_COLUMN, "Late",
                      "Design document", "Notes", OTHER_ID_COLUMN, OWN_MARK_COLUMN});
    for (const std::string& heading : headings) {
        if (!table_.column(heading)) {
            table_.addColumn(heading);
        }
    }
    save();
}

void MarkBook::save() const {
    try {
        replaceFile(fileName_, table_.bytes());
    } catch (const IoError& error) {
        throw IoError("cannot write " + fileName_ + ": " + error.what() +
                      ". Is it open in a spreadsheet?");
    }
}

bool isOfAMarkBook(const File& file) {
    const std::size_t end = std::min(file.path.rfind("-feedback/"), file.path.rfind("-sources/"));
    return hasAny(file.name, {"-feedback/", "-sources/"}) &&
           fileKind(file.path.substr(0, end) + ".csv") == FileKind::Ordinary;
}

bool hasARowFor(const std::string& folder, const std::string& tableName) {
    if (!has(bytesIfAny(tableName, 10'000), CANVAS_ID_COLUMN)) {
        return false;
    }
    const Table table = readTable(tableName);
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (leadsTo(folder, table.text(row, table.column(STUDENT_COLUMN)))) {
            return true;
        }
    }
    return false;
}

// The same ID is the same student. Without one, the same file or name is.
std::size_t MarkBook::rowFor(const Work& work, const std::string& path) {
    enum class Fit { None, ByPath, ByName, ByFile, ById, ByIdAndFile };
    const std::size_t names = at(STUDENT_COLUMN);
    const std::size_t files = at("File");
    const std::size_t canvasIds = at(CANVAS_ID_COLUMN);
    const std::size_t otherIds = at(OTHER_ID_COLUMN);
    const Student& student = work.student;
    const std::string ownIds = asCellText(student.canvasId) + '/' + asCellText(student.otherId);
    const auto fitOf = [&](std::size_t row) {
        const std::string ids = table_.text(row, canvasIds) + '/' + table_.text(row, otherIds);
        const std::string name = table_.text(row, names);
        const std::string file = table_.text(row, files);
        const bool isItsFile = !file.empty() && file == asCellText(work.file);
        if (ids != "/" && ids == ownIds) {
            return isItsFile ? Fit::ByIdAndFile : Fit::ById;
        }
        if (isItsFile || ids != "/" || ownIds != "/" || name.empty()) {
            return isItsFile ? Fit::ByFile : Fit::None;
        }
        if (name == asCellText(student.name)) {
            return Fit::ByName;
        }
        return leadsTo(path, name) || leadsTo(path, file) ? Fit::ByPath : Fit::None;
    };
    std::size_t best = 0;
    Fit bestFit = Fit::None;
    for (std::size_t row = 1; row < table_.rows(); ++row) {
        if (const Fit fit = fitOf(row); fit > bestFit && renewed_.count(row) == 0) {
            best = row;
            bestFit = fit;
        }
    }
    if (best == 0) {
        best = table_.addRow();
    }
    if (bestFit != Fit::ByPath) {
        table_.setText(best, names, student.name);
        table_.setText(best, files, work.file);
    }
    renewed_.insert(best);
    return best;
}

void MarkBook::fill(std::size_t row, const Examination* examination) {
    const Examination marked = examination != nullptr ? *examination : Examination();
    const auto set = [&](const std::string& heading, const std::string& word) {
        table_.setPlain(row, at(heading), examination != nullptr ? word : "");
    };
    table_.setPlain(row, at("Result"),
                    wordFor(examination != nullptr ? marked.overall() : Verdict::Unchecked));
    set("Passed", std::to_string(marked.count(Verdict::Passed)));
    set("Failed", std::to_string(marked.count(Verdict::Failed)));
    set("Skipped", std::to_string(marked.count(Verdict::Skipped)));
    set("Could not check", std::to_string(marked.count(Verdict::Unchecked)));
    for (std::size_t index = 0; index < assignment_.rubric.size(); ++index) {
        set(assignment_.rubric[index].sentence,
            examination != nullptr ? wordFor(marked.outcomes[index].verdict) : "");
    }
    set(MARK_COLUMN, pointsText(marked.mark()));
    set("Out of", pointsText(marked.outOf()));
    set("Waiting on a person", pointsText(marked.waiting()));
    table_.setText(row, at(WHY_COLUMN),
                   examination != nullptr ? whyItWaits(marked) : "There was nothing to mark.");
}

void MarkBook::record(const Work& work, const Examination* examination, const std::string& path) {
    const std::size_t row = rowFor(work, path);
    const std::string& canvasId = work.student.canvasId;
    if (std::all_of(canvasId.begin(), canvasId.end(), isDigit)) {
        table_.setPlain(row, at(CANVAS_ID_COLUMN), canvasId);
    } else {
        table_.setText(row, at(CANVAS_ID_COLUMN), canvasId);
    }
    table_.setText(row, at(OTHER_ID_COLUMN), work.student.otherId);
    fill(row, examination);
    // Only Canvas says in a file's name whether it was late.
    table_.setPlain(row, at("Late"), canvasId.empty() ? "" : work.isLate ? "yes" : "no");
    if (assignment_.hasDesignDocument && !work.isPartOfTheirs) {
        table_.setPlain(row, at("Design document"), work.hasDesignDocument ? "yes" : "missing");
    }
    table_.setText(row, at("Notes"), examination != nullptr ? examination->note : work.note);
    save();
    writeFiles(work, examination, table_.text(row, at(STUDENT_COLUMN)));
}

// A student who is marked again gets the same names, so that no older copy is left.
void MarkBook::writeFiles(const Work& work, const Examination* examination,
                          const std::string& student) const {
    const std::string ids = work.student.canvasId + work.student.otherId;
    const std::string owner = safeName(student + (ids.empty() || ids == student ? "" : '_' + ids));
    writeFile(stem_ + "-feedback/" + (work.prefix.empty() ? owner : safeName(work.prefix)) +
                  "_feedback.txt",
              examination != nullptr ? reportAsText(assignment_, *examination, work.student.name)
                                     : wrap(printable(work.note), 79));
    const std::string sources = stem_ + "-sources/" + owner + '/';
    if (fileKind(sources) == FileKind::Folder) {
        for (const std::string& old : filesUnder(sources)) {
            removeFile(sources + old);
        }
    }
    for (const auto& file : work.project ? work.project->texts : Project().texts) {
        if (!endsWithAny(file.first, {".cbp"})) {
            const bool isNamedWell = isUnit(file.first) || work.project->texts.size() > 1;
            writeFile(sources + file.first + (isNamedWell ? "" : ".cpp"), file.second);
        }
    }
}

}  // namespace course
