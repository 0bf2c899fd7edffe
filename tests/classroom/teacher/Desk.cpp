#include "classroom/teacher/Desk.h"

#include <cstdint>
#include <fstream>

#include "classroom/csv/CsvTable.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/ProgramRun.h"

namespace teacher {

using namespace course;

std::string& Sheet::at(std::size_t row, const std::string& heading) {
    const auto column = std::find(rows.at(0).begin(), rows.at(0).end(), heading) - rows[0].begin();
    return rows.at(row).at(static_cast<std::size_t>(column));
}

// Not with writeFile(), which waits for the disk.
void Desk::write(const std::string& name, const std::string& bytes) const {
    gridgames::makeFolders(folderOf(folder_.file(name)));
    std::ofstream(folder_.file(name), std::ios::binary) << bytes;
}

void Desk::remove(const std::string& name) const {
    gridgames::removeFile(folder_.file(name));
}

FileTexts Desk::files() const {
    FileTexts files;
    for (const std::string& name : filesUnder(folder_.path())) {
        if (!endsWith(name, ".zip")) {
            files[name] = readFile(folder_.file(name));
            continue;
        }
        // With -c, each file follows a line that ends with ": NAME".
        std::string inside = name;
        for (const std::string& line :
             linesOf(ProgramRun({{"unzip", "-c", name}, folder_.path()}).finish().output)) {
            if (has(line, "inflating: ") || has(line, "extracting: ")) {
                inside = name + '/' + gridgames::trim(line.substr(line.find(':') + 1));
            }
            files[inside] += line + '\n';
        }
    }
    return files;
}

void Desk::copyTo(const Desk& other) const {
    for (const std::string& name : filesUnder(folder_.path())) {
        other.write(name, readFile(folder_.file(name)));
    }
}

Sheet Desk::open(const std::string& name) const {
    Sheet sheet;
    if (const std::string bytes = gridgames::bytesIfAny(folder_.file(name)); !bytes.empty()) {
        const CsvTable table(bytes, {"Student"});
        sheet.rows.resize(table.rows());
        for (std::size_t row = 0; row < table.rows(); ++row) {
            for (std::size_t column = 0; column < table.columns(); ++column) {
                sheet.rows[row].push_back(table.text(row, column));
            }
        }
    }
    return sheet;
}

void Desk::save(const std::string& name, const Sheet& sheet) const {
    std::string bytes;
    for (const Strings& row : sheet.rows) {
        for (const std::string& cell : row) {
            bytes += (has(cell, ",") ? '"' + cell + '"' : cell) + ',';
        }
        bytes.back() = '\n';
    }
    write(name, bytes);
}

Run Desk::check(const Strings& arguments, int stopAt) const {
    Command command = {joined({{READY_CHECKER}, arguments}),
                       folder_.path(),
                       {{"STOP_AT", std::to_string(stopAt)}, {"TMPDIR", temporary_.path()}}};
    command.limits.memoryBytes = SIZE_MAX;  // A sanitizer reserves terabytes.
    const RunResult result = ProgramRun(command).finish();
    return {result.exit.stop == Stop::Ended ? result.exit.status : -1, result.output};
}

}  // namespace teacher
