#include "check_homework/report/ClassReport.h"

#include <algorithm>

#include "check_homework/report/Report.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace checker {
namespace {

using namespace gridgames;

bool isNumber(const std::string& text) {
    return std::all_of(text.begin(), text.end(), isDigit);
}

std::string csvCell(const std::string& text) {
    const std::string safe = printable(text);
    const bool mayBeFormula = std::string("=+-@").find(trim(safe)[0]) != std::string::npos;
    std::string cell = mayBeFormula ? "\"'" : "\"";
    for (const char byte : safe) {
        cell += byte == '"' ? "\"\"" : std::string{byte};
    }
    return cell + '"';
}

}  // namespace

Student studentOf(const std::string& file) {
    const std::vector<std::string> parts = split(file.substr(file.rfind('/') + 1), "_");
    std::string name;
    for (std::size_t index = 0; index + 2 < parts.size(); ++index) {
        if (index > 0 && isNumber(parts[index]) && isNumber(parts[index + 1])) {
            return {name, parts[index], file};
        }
        name += lowerCase(parts[index]) == "late" && index > 0
                    ? ""
                    : (index == 0 ? "" : "_") + parts[index];
    }
    return {file, "", file};
}

std::string lineFor(const Student& student, const Examination& examination) {
    constexpr int NAME_WIDTH = 24;
    const std::string name = printable(student.name);
    std::string line =
        name +
        std::string(static_cast<std::size_t>(std::max(NAME_WIDTH - screenWidth(name), 2)), ' ') +
        summaryOf(examination) + '.';
    for (const Outcome& outcome : examination.outcomes) {
        if (outcome.verdict == Verdict::Failed) {
            return line + " First failed: " + outcome.sentence + '\n';
        }
    }
    return line + '\n';
}

std::string csvHeading(const Examination& examination) {
    std::string row = std::string(BYTE_ORDER_MARK) +
                      "Student,Canvas ID,File,Result,Passed,Failed,Skipped,Could not check";
    for (const Outcome& outcome : examination.outcomes) {
        row += ',' + csvCell(outcome.sentence);
    }
    return row + "\r\n";
}

std::string csvRow(const Student& student, const Examination& examination) {
    std::string row = csvCell(student.name) + ',' + student.canvasId + ',' + csvCell(student.file) +
                      ',' + nameOf(examination.overall());
    for (const Verdict verdict :
         {Verdict::Passed, Verdict::Failed, Verdict::Skipped, Verdict::Unchecked}) {
        row += ',' + std::to_string(examination.count(verdict));
    }
    for (const Outcome& outcome : examination.outcomes) {
        row += ',' + std::string(nameOf(outcome.verdict));
    }
    return row + "\r\n";
}

void ClassTally::add(const Examination& examination) {
    ++programs_[examination.overall()];
    for (const Outcome& outcome : examination.outcomes) {
        if (outcome.verdict == Verdict::Failed) {
            ++failures_[outcome.sentence];
        }
    }
}

int ClassTally::count(Verdict verdict) const {
    return programs_.count(verdict) == 0 ? 0 : programs_.at(verdict);
}

Verdict ClassTally::overall() const {
    return overallOf(count(Verdict::Failed), count(Verdict::Unchecked));
}

std::string ClassTally::summary() const {
    constexpr std::size_t MOST_LISTED = 10;
    const int all = count(Verdict::Passed) + count(Verdict::Failed) + count(Verdict::Unchecked);
    std::string text =
        '\n' + countOf(all, "program") + ": " + std::to_string(count(Verdict::Passed)) +
        " passed, " + std::to_string(count(Verdict::Failed)) + " failed, " +
        std::to_string(count(Verdict::Unchecked)) + " could not be wholly checked.\n";
    std::vector<std::pair<std::string, int>> faults(failures_.begin(), failures_.end());
    std::stable_sort(faults.begin(), faults.end(),
                     [](const auto& one, const auto& other) { return one.second > other.second; });
    text += faults.empty() ? "" : "\nThe checks that failed most often:\n";
    for (std::size_t index = 0; index < std::min(faults.size(), MOST_LISTED); ++index) {
        const std::string times = std::to_string(faults[index].second);
        text += std::string(6 - std::min<std::size_t>(times.size(), 6), ' ') + times + "  " +
                faults[index].first + '\n';
    }
    return text;
}

}  // namespace checker
