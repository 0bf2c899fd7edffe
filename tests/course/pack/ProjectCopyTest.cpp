#include "course/pack/ProjectCopy.h"

#include "course/project/CodeBlocks.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

// A project that was last saved with these units.
ProjectCopy copyOf(FileTexts files, const Strings& units) {
    std::string xml = R"(<Project><Build><Target title="Debug"></Target></Build>)";
    for (const std::string& unit : units) {
        xml += "<Unit filename=\"" + unit + "\" />";
    }
    files["Hunt.cbp"] = xml + "</Project>";
    const TempFolder folder;
    writeFiles(folder.file(""), files);
    return copyOfProject(folder.file(""), "Hunt.cbp", {},
                         filesUnder(folder.path(), FileFilter::NoLeftovers));
}

Target gameOf(const ProjectCopy& copy) {
    return ProjectFile(copy.files.at("Hunt.cbp")).targets().at(0);
}

TEST(CopyOfAProject, HasAnUnsavedClassAndSaysSo) {
    const ProjectCopy copy = copyOf({{"main.cpp", "#include \"board.h\""},
                                     {"include/Board.h", ""},
                                     {"src/Board.cpp", ""},
                                     {"backup/Board.cpp", ""},
                                     {"obj/Debug/main.o", ""}},
                                    {"main.cpp"});
    EXPECT_THAT(gameOf(copy).units, ElementsAre("main.cpp", "include/Board.h", "src/Board.cpp"));
    EXPECT_THAT(gameOf(copy).includeFolders, ElementsAre("include"));
    EXPECT_THAT(copy.unused, ElementsAre("backup/Board.cpp"));
    EXPECT_THAT(noteOnUnsaved(copy), HasSubstr("lacks Board.h and 1 other."));
}

TEST(CopyOfAProject, TakesAFileByTheBodiesThatAClassLacks) {
    const ProjectCopy copy =
        copyOf({{"main.cpp", ""},
                {"Player.h", "class Player {\nvoid move() const;\nint row() { return 0; }\n};"},
                {"Players.cpp", "void Player::move() const {}"},
                {"Players2.cpp", "void Player::move() const {}"},
                {"Player.cpp", "int Player::row() { return 0; }"}},
               {"main.cpp", "Player.h"});
    EXPECT_THAT(copy.unsaved, ElementsAre("Players.cpp"));
    EXPECT_THAT(copy.unused, ElementsAre("Player.cpp", "Players2.cpp"));
}

TEST(CopyOfAProject, CompilesNeitherAnIncludedUnitNorAClassThatNothingUses) {
    const ProjectCopy copy = copyOf(
        {{"main.cpp", "#include \"part.cpp\""}, {"part.cpp", ""}, {"Torch.h", "class Torch {};"}},
        {"main.cpp", "../Far.h"});
    EXPECT_THAT(gameOf(copy).units, ElementsAre("main.cpp"));
    EXPECT_EQ(copy.files.count("part.cpp") + copy.files.count("Torch.h"), 2U);
    EXPECT_THAT(copy.missing, ElementsAre("../Far.h (it is outside this folder)"));
}

}  // namespace
}  // namespace course
