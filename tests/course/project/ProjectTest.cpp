#include "course/project/Project.h"

#include "core/internal/system/System.h"
#include "course/system/FilesAndFolders.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

class ProjectOf : public testing::Test {
protected:
    void add(const std::string& name, const std::string& text) {
        files.push_back(fileAt(folder_.file(std::to_string(files.size())), name));
        replaceFile(files.back().path, text);
    }

    Files files;

private:
    TempFolder folder_;
};

TEST_F(ProjectOf, ACbpIsWhatItListsForTheGameAndNoneOfItsCommands) {
    add("Zoë/game/Game.cbp", R"(<Build><Target title="tests"></Target><Target title="Debug">
        <Compiler><Add option="-std=c++11 -fplugin=evil.so" /></Compiler></Target></Build>
        <Compiler><Add directory="Include" /></Compiler>
        <ExtraCommands><Add before="rm everything" /></ExtraCommands>
        <Unit filename="main.cpp"><Option target="Debug" /></Unit>
        <Unit filename="tests.cpp"><Option target="tests" /></Unit>
        <Unit filename="part.cpp"><Option compile="0" /></Unit>
        <Unit filename="SRC\board.cpp" /><Unit filename="gone.cpp" />)");
    add("Zoë/game/main.cpp", "int main() {}");
    for (const char* name :
         {"old.cpp", "tests.cpp", "part.cpp", "src/Board.cpp", "include/Board.h"}) {
        add(std::string("Zoë/game/") + name, "");
    }
    const Project project = projectOf(files, files[0]);
    EXPECT_THAT(project.units, ElementsAre("main.cpp", "src/Board.cpp"));
    EXPECT_THAT(project.includeFolders, ElementsAre("include/"));
    EXPECT_THAT(project.options, ElementsAre("-std=c++11"));
}

TEST_F(ProjectOf, LooseFilesHasItsIncludesSpelledAsTheFilesAre) {
    add("src/main.cpp",
        "#include \"..\\inc\\board.h\"\n#include <Conio.h>\n#include \"PART.cpp\"\n");
    add("src/part.cpp", "");
    add("inc/Board.h", "");
    const Project project = projectAround(files, files[0]);
    EXPECT_THAT(project.units, ElementsAre("src/main.cpp"));
    EXPECT_EQ(project.texts.at("src/main.cpp"),
              "#include \"../inc/Board.h\"\n#include <conio.h>\n#include \"part.cpp\"\n");
}

}  // namespace
}  // namespace course
