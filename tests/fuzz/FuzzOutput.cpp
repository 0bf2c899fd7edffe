// Whatever a student's program or its compiler prints, each grid has its shape, and the report is
// safe to show.

#include "Fuzz.h"
#include "check_homework/play/Finding.h"
#include "check_homework/read/Diagnostics.h"
#include "check_homework/report/Report.h"

void gridgames::tryInput(const std::string& bytes, Game& /*game*/, Mode /*mode*/) {
    using namespace checker;
    const Played game({{1, 1}}, {"", {bytes}, Stop::Ended, ""});
    for (const Grid& grid : game.at(1).grids) {
        require(grid.count("XREL?") == LavaBoard::ROWS * LavaBoard::COLUMNS);
    }
    const std::string detail = failureAt(game, game.length(), bytes, {seenAt(game, 1)}).evidence;
    const Examination examination = {{{"", Verdict::Failed, detail + explainError(bytes)}},
                                     explainWarnings(bytes)};
    for (const char byte : reportAsText(examination, bytes) + reportAsJson(examination)) {
        require(byte == '\n' || static_cast<unsigned char>(byte) >= ' ');
    }
}
