// Whatever a student's program or its compiler prints, each grid has its shape, and the report is
// safe to show.

#include "Fuzz.h"
#include "classroom/download/Download.h"
#include "course/assignment8/play/ScreenFrame.h"
#include "course/compile/explain/ExplainLog.h"
#include "course/homework3/Homework3.h"
#include "course/homework3/play/Evidence.h"
#include "course/judge/Report.h"
#include "course/project/CodeBlocks.h"
#include "course/runtime/Traps.h"

void gridgames::tryInput(const std::string& bytes, Game& /*game*/, Mode /*mode*/) {
    using namespace course;
    using namespace course::homework3;
    const PlayedGame game({{1, 1}}, {"1 1\n"}, {"", {bytes}, {}, false, {}, {"", bytes}});
    for (const Grid& grid : game.at(1).grids) {
        require(grid.count("XREL?-") == setting(Rows) * setting(Columns));
    }
    const Failure failure = failureAt(game, 1, bytes);
    const SourceIndex source(FileTexts{{"homework.cpp", bytes}});
    trappedIn(TRAP_RECORD + bytes, source,
              [&bytes](const std::string& /*tool*/, const Strings& /*words*/) { return bytes; });
    explainWarnings("student/homework.cpp:1:1: warning: " + bytes, source);
    assignment8::Layout layout;
    assignment8::ScreenFrame::lastIn(bytes, layout);
    ProjectFile project(bytes);
    project.dropTargets({"handin"});
    project.targets();
    uploadCalled(bytes);
    static const Assignment homework = assignment();
    const Scorecard scorecard = {
        {{homework.rubric[0], Verdict::Failed,
          failure.evidence + explainError("student/homework.cpp:2:1: error: " + bytes, source),
          false, failure.output}},
        {},
        {bytes}};
    for (const char byte :
         reportAsText(homework, scorecard, bytes) + reportAsJson(homework, scorecard)) {
        require(byte == '\n' || static_cast<unsigned char>(byte) >= ' ');
    }
}
