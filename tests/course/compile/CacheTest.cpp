// What is kept between two builds must never change what is built.
#include <gmock/gmock.h>

#include "course/compile/Build.h"
#include "course/judge/GameRunner.h"

namespace course {
namespace {

TEST(KeptObjects, AnEditToAHeaderOrAnOptionReachesTheProgram) {
    const TempFolder kept;
    Project project;
    project.units = {"main.cpp", "Other.cpp"};
    project.texts = {
        {"main.cpp", "#include \"inc/Board.h\"\nint main() { return SIDE + EXTRA; }\n"},
        {"inc/Board.h", "#  include \"Side.h\"\n"},
        {"inc/Side.h", "const int SIDE = 15;\n"},
        {"Other.cpp", "int other() { return 0; }\n"}};
    project.options = {"-DEXTRA=0"};
    const auto status = [&] {
        Compiler compiler(COMPILER, {}, kept.file(""));
        const Build build(compiler, project, Mending::Refused);
        return GameRunner(build.command()).play(1, "", {}).exit.status;
    };
    EXPECT_EQ(status(), 15);
    project.texts["inc/Side.h"] = "const int SIDE = 16;\n";
    EXPECT_EQ(status(), 16);
    project.options = {"-DEXTRA=1"};
    EXPECT_EQ(status(), 17);
}

TEST(KeptObjects, AnUnchangedUnitNeedsNoSource) {
    const TempFolder kept;
    const TempFolder folder;
    writeFile(folder.file("a.cpp"), "int a;\n");
    Command command = Compiler(COMPILER, {}).command({}, folder);
    EXPECT_TRUE(CachedCompilation(command, {{"a", "int a;"}}, kept.file("")).finish().succeeded());
    const TempFolder empty;
    command.folder = empty.path();
    EXPECT_TRUE(CachedCompilation(command, {{"a", "int a;"}}, kept.file("")).finish().succeeded());
    EXPECT_EQ(readFile(empty.file("a.o")), readFile(folder.file("a.o")));
    EXPECT_FALSE(CachedCompilation(command, {{"a", "int a"}}, kept.file("")).finish().succeeded());
}

}  // namespace
}  // namespace course
