#include "classroom/table/MarksTable.h"

#include "classroom/OutputPaths.h"
#include "classroom/table/Columns.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace course {

using namespace gridgames;

std::string bytesOfMarks(const std::string& fileName) {
    const std::string folder = folderOf(withSlashes(fileName));
    if (!folder.empty() && fileKind(folder) != FileKind::Folder) {
        throw InputError("cannot write " + fileName + ": there is no such folder");
    }
    const FileKind kind = fileKind(fileName);
    if (kind == FileKind::Folder || kind == FileKind::Special) {
        throw InputError(fileName + " was left alone, since it is not a table");
    }
    return kind == FileKind::Missing ? "" : readFile(fileName);
}

// A slip such as `--csv mine.cpp` must not cost anybody a file.
CsvTable tableOfMarks(const std::string& fileName, const std::string& bytes) {
    if (bytes.empty()) {
        return {std::string(heading::STUDENT) + ',' + heading::FINAL_MARK, {heading::STUDENT}};
    }
    try {
        CsvTable table(bytes, {heading::KEY, heading::CANVAS_ID});
        // If one of the teacher's were simply added again, what they had entered would not count.
        Strings needed = {heading::STUDENT};
        if (table.column(heading::KEY) || table.column(heading::FINAL_MARK)) {
            append(needed, {heading::ADDED, heading::REMARKS, heading::OWN_MARK});
        } else if (table.column(heading::MARK) && table.column(heading::OUT_OF)) {
            append(needed, {heading::FILE_NAME, heading::OWN_MARK});
        } else {
            needed.emplace_back(heading::FILE_NAME);
        }
        for (const std::string& name : needed) {
            if (!table.column(name)) {
                throw InputError("it has no column " + name +
                                 ". If it is a table of this program's, put that heading back");
            }
        }
        return table;
    } catch (const InputError& error) {
        throw InputError(fileName + " was left alone, since " + error.what());
    }
}

std::string termsFileOf(const std::string& fileName) {
    return output::stemOf(fileName) + output::RECORDS + "terms";
}

std::optional<MarkingSettings> termsOfTable(const std::string& fileName,
                                            const std::vector<Assignment>& known) {
    const std::string bytes = bytesOfMarks(fileName);
    if (bytes.empty()) {
        return std::nullopt;
    }
    const CsvTable table = tableOfMarks(fileName, bytes);
    MarkingSettings terms;
    if (fileKind(termsFileOf(fileName)) == FileKind::Ordinary) {
        terms = loadTerms(termsFileOf(fileName));
    } else if (table.column(heading::KEY)) {
        throw InputError(fileName + " was left alone, since its folder " +
                         output::stemOf(fileName) + output::RECORDS +
                         " is missing. Give the table its old name, or bring that folder. To go on "
                         "with no more than its cells, delete the column Key");
    }
    // An earlier release stored none, but each assignment has words of its own for its first check.
    for (const Assignment& assignment : known) {
        if (table.column(assignment.rubric[0].sentence) && terms.assignment != assignment.name) {
            terms = MarkingSettings();
            terms.assignment = assignment.name;
        }
    }
    return terms;
}

bool hasARowFor(const std::string& folder, const std::string& fileName) {
    const CsvTable table = tableOfMarks(fileName, bytesOfMarks(fileName));
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (endsWith('/' + normalPath(folder), '/' + table.text(row, heading::STUDENT))) {
            return true;
        }
    }
    return false;
}

bool isBesideATable(const File& file) {
    for (const char* const ending :
         {output::RECORDS, output::PAGES, output::FEEDBACK, output::SOURCES, output::NEW,
          output::OLD, output::FOR_CANVAS}) {
        const std::string stem = file.path.substr(0, file.path.rfind(ending));
        if (has(file.name, ending) && (fileKind(stem + ".csv") == FileKind::Ordinary ||
                                       fileKind(termsFileOf(stem)) == FileKind::Ordinary)) {
            return true;
        }
    }
    return false;
}

}  // namespace course
