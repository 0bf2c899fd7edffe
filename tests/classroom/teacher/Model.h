// What a teacher expects of a class, worked out from the manual and with none of the checker's
// code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/judge/Rubric.h"

namespace teacher {

struct Program {
    int serial = 0;  // No two have the same. It is Canvas's number for the upload too.
    double loses = 0;
    bool waits = false;
    bool isLate = false;
    bool isMended = false;

    std::string text() const {
        return "// loses " + course::pointsText(loses) + (waits ? "\n// waits" : "") + "\n// " +
               std::to_string(serial) +
               "\nchar grid[10][5] = {'R', 'E', 'X', 'L'};\nint main() {}\n";
    }
};

// What a row shows.
struct Result {
    std::optional<Program> program;
    double penaltyFactor = 1;

    double waiting() const { return program && program->waits ? 1 : 0; }
    double mark() const { return program ? 40 - program->loses * penaltyFactor - waiting() : 0; }
    int serial() const { return program ? program->serial : 0; }
    std::string identity() const {
        return program ? program->text() + course::pointsText(mark()) : "";
    }
};

struct Points {
    std::optional<double> number;
    bool hasOk = false;
    Result typedBeside;

    std::string text() const {
        return gridgames::trim((number ? course::pointsText(*number) : "") + (hasOk ? " ok" : ""));
    }
};

struct Pupil {
    std::string login;
    std::string canvasId;  // Empty for one who hands in a plain folder.
    std::string name;      // As the table has it.
    std::vector<Program> uploads = {};
    bool hasARow = false;
    Result result = {};
    Points added = {};
    Points ownMark = {};
    std::string remark = {};
    int remarkIsOn = 0;  // The serial of a Program.
    bool hasTypedOverOurMark = false;
    std::string lastFinalMark = {};  // As the last run gave it.
    std::string bookMark = {};
    std::string quizMark = {};

    const Points& points() const { return ownMark.number ? ownMark : added; }

    // A plain folder of that name may now hold another pupil's work.
    bool isInDoubt() const {
        const bool hasLooked =
            !points().text().empty() && points().typedBeside.serial() == result.serial();
        return canvasId.empty() && !remark.empty() && remarkIsOn != result.serial() && !hasLooked;
    }

    // Empty if the row must wait.
    std::string finalMark() const {
        if (isInDoubt() || hasTypedOverOurMark ||
            (!points().text().empty() && points().typedBeside.identity() != result.identity())) {
            return "";
        }
        if (ownMark.number) {
            return course::pointsText(*ownMark.number);
        }
        if (added.number) {
            const double sum = result.mark() + *added.number;
            const bool isAccepted = *added.number <= result.waiting() || added.hasOk;
            return isAccepted && sum >= 0 && sum <= 40 ? course::pointsText(sum) : "";
        }
        if (!result.program || result.program->waits) {
            return "";
        }
        const bool needsOk = result.program->isLate || result.program->isMended;
        return needsOk && !added.hasOk ? "" : course::pointsText(result.mark());
    }
};

}  // namespace teacher
