// The real check_homework, with its compiling. A right program takes longest: no check is skipped.

#include <benchmark/benchmark.h>

#include "check_homework/run/Folders.h"
#include "check_homework/run/Run.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"

namespace checker {
namespace {

void checkAClassOf(benchmark::State& state) {
    const Workspace folder;
    const std::vector<std::string> programs = filesUnder(RIGHT_PROGRAMS, {".cpp"});
    for (std::size_t student = 0; student < static_cast<std::size_t>(state.range()); ++student) {
        gridgames::replaceFile(
            folder.file(std::to_string(student) + ".cpp"),
            gridgames::readBytes(RIGHT_PROGRAMS + programs[student % programs.size()]));
    }
    for ([[maybe_unused]] const auto iteration : state) {
        Run run({{CHECK_HOMEWORK, "."}, folder.path(), {}, {3600, 1'000'000, 4'000'000'000}});
        if (run.finish() != Stop::Ended || run.exit().status != 0) {
            state.SkipWithError("not every program passed");
        }
    }
}

BENCHMARK(checkAClassOf)->Arg(1)->Arg(100)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace checker
