// What is kept between two builds must never change what is built.
#include <gmock/gmock.h>

#include "course/compile/Build.h"
#include "course/judge/play/GameRunner.h"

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

Project oneFile(const std::string& text) {
    Project project;
    project.units = {"hw3.cpp"};
    project.texts = {{"hw3.cpp", text}};
    return project;
}

TEST(PrecompiledIostream, ServesOnlyAProgramThatBeginsWithItAndChangesNoMessage) {
    Compiler plain(COMPILER, {});
    Compiler quick(COMPILER, {});
    quick.precompileIostream();
    const std::string main = "int main() { std::cout << sqrt(4); }\n";
    const std::map<std::string, bool> isServed = {
        {"// A comment.\n#include <cmath>\n#include <iostream>\n" + main, true},
        {"#include <iostream>\n" + main, true},
        {"#include <cmath>\n" + main, false},
        {"#if 0\n#include <iostream>\n#endif\n#include <cmath>\n" + main, false},
        {"#define cout clog\n#include <iostream>\n#include <cmath>\n" + main, false}};
    for (const auto& [text, expected] : isServed) {
        SCOPED_TRACE(text);
        EXPECT_EQ(BuildFolder(quick, oneFile(text), {}).precompiledHeader(CompileFor::Play).empty(),
                  !expected);
        const Build usual(plain, oneFile(text), Mending::Allowed);
        const Build inAClass(quick, oneFile(text), Mending::Allowed);
        EXPECT_EQ(inAClass.result(), usual.result());
        EXPECT_EQ(inAClass.problem(), usual.problem());
        EXPECT_EQ(inAClass.project().note, usual.project().note);
    }
}

}  // namespace
}  // namespace course
