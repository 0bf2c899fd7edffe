// The real check_homework, with its compiling. A right program takes longest: no check is skipped.

#include <benchmark/benchmark.h>

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"
#include "course/system/ProgramRun.h"

namespace course {
namespace {

// Each student gets a folder with a copy of one of the answers, which are files or folders.
void checkAClassOf(benchmark::State& state, const std::string& assignment,
                   const std::string& inner) {
    const std::string answers = CHECKER_TESTS + assignment + inner;
    const TempFolder folder;
    std::vector<std::string> names = gridgames::filesIn(answers);
    names.erase(names.begin());  // That is .clang-tidy.
    for (std::size_t student = 0; student < static_cast<std::size_t>(state.range()); ++student) {
        const std::string& name = names[student % names.size()];
        for (const std::string& file : filesUnder(answers)) {
            if (file.compare(0, name.size(), name) == 0) {
                const std::string copy =
                    folder.file("class/" + std::to_string(student) + '/' + file);
                gridgames::makeFolders(folderOf(copy));
                gridgames::replaceFile(copy, gridgames::readBytes(answers + file));
            }
        }
    }
    for ([[maybe_unused]] const auto iteration : state) {
        ProgramRun run({{CHECK_HOMEWORK, "--assignment", assignment, "--csv", "marks.csv", "class"},
                        folder.path(),
                        {},
                        {3600, 1'000'000, 4'000'000'000}});
        if (!run.finish().succeeded()) {
            state.SkipWithError("not every program passed");
        }
    }
}

BENCHMARK_CAPTURE(checkAClassOf, homework3, "homework3", "/programs/")
    ->Arg(1)
    ->Arg(100)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(checkAClassOf, assignment8, "assignment8", "/designs/")
    ->Arg(1)
    ->Arg(100)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace course
