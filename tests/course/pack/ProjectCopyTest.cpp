#include "course/pack/ProjectCopy.h"

#include <gmock/gmock.h>

#include "core/Random.h"
#include "course/project/Project.h"

namespace course {
namespace {

using gridgames::Random;
using testing::ElementsAre;
using testing::HasSubstr;

std::string projectThatLists(const Strings& units) {
    std::string xml = R"(<Project><Build><Target title="Debug"></Target></Build>)";
    for (const std::string& unit : units) {
        xml += "<Unit filename=\"" + unit + "\" />";
    }
    return xml + "</Project>";
}

// A project that was last saved with these units. Without a compiler, all that may be needed is
// taken.
ProjectCopy copyOf(FileTexts files, const Strings& units,
                   const std::string& compiler = "no-such-compiler") {
    files["Hunt.cbp"] = projectThatLists(units);
    const TempFolder folder;
    writeFiles(folder.file(""), files);
    return copyOfProject(folder.file(""), "Hunt.cbp", {},
                         filesUnder(folder.path(), FileFilter::NoLeftovers), compiler);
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

TEST(CopyOfAProject, TakesAFileByItsBodiesWhateverItsName) {
    const ProjectCopy copy = copyOf({{"main.cpp", "#include \"Player.h\""},
                                     {"Player.h", "class Player {\nvoid move() const;\n};"},
                                     {"Players.cpp", "void Player::move() const {}"},
                                     {"Players2.cpp", "void Player::move() const {}"}},
                                    {"main.cpp", "Player.h"});
    EXPECT_THAT(copy.unsaved, ElementsAre("Players.cpp"));
    EXPECT_THAT(copy.unused, ElementsAre("Players2.cpp"));
}

TEST(CopyOfAProject, TakesTheUnitOfAnUnsavedHeaderWhateverItHolds) {
    const FileTexts files = {{"main.cpp", "#include \"Limits.hpp\""},
                             {"Limits.hpp", "extern const int SIDE;"},
                             {"Limits.cpp", "const int SIDE = 15;"}};
    EXPECT_THAT(copyOf(files, {"main.cpp"}).unsaved, ElementsAre("Limits.cpp", "Limits.hpp"));
    EXPECT_THAT(copyOf(files, {"main.cpp", "Limits.hpp"}).unused, ElementsAre("Limits.cpp"));
}

TEST(CopyOfAProject, PassesOverTheBackupOfAClassThatOnlyAnUnsavedOneUses) {
    const ProjectCopy copy = copyOf({{"main.cpp", "#include \"Console.h\""},
                                     {"include/Console.h", ""},
                                     {"src/Console.cpp", "#include \"Wick.h\""},
                                     {"include/Wick.h", ""},
                                     {"src/Wick.cpp", ""},
                                     {"Backup/Wick.cpp", "#error An old copy"}},
                                    {"main.cpp"});
    EXPECT_THAT(copy.unused, ElementsAre("Backup/Wick.cpp"));
}

TEST(CopyOfAProject, TakesAnUnlistedUnitOnlyIfTheLinkerNeedsIt) {
    FileTexts files = {
        {"main.cpp", "#include \"Player.h\"\nint main() { return Player().row(); }\n"},
        {"Player.h", "struct Player {\nint row();\n};\n"},
        {"Player.cpp", "#include \"Player.h\"\nint Player::row() { return 0; }\n"}};
    EXPECT_THAT(copyOf(files, {"main.cpp", "Player.h"}, COMPILER).unsaved,
                ElementsAre("Player.cpp"));
    files["Player.h"] = "struct Player {\nint row() { return 0; }\n};\n";
    EXPECT_THAT(copyOf(files, {"main.cpp", "Player.h"}, COMPILER).unused,
                ElementsAre("Player.cpp"));
}

TEST(CopyOfAProject, HasTheBodiesOfAnUnsavedClassThatNothingCallsYet) {
    const ProjectCopy copy =
        copyOf({{"main.cpp", "#include \"Torch.h\"\nint main() {}\n"},
                {"Torch.h", "struct Torch {\nvoid light();\n};\n"},
                {"Torch.cpp", "#include \"Torch.h\"\nvoid Torch::light() {}\n"}},
               {"main.cpp"}, COMPILER);
    EXPECT_THAT(copy.unsaved, ElementsAre("Torch.h", "Torch.cpp"));
}

TEST(CopyOfAProject, CompilesNeitherAnIncludedUnitNorAClassThatNothingUses) {
    const ProjectCopy copy = copyOf(
        {{"main.cpp", "#include \"part.cpp\""}, {"part.cpp", ""}, {"Torch.h", "class Torch {};"}},
        {"main.cpp", "../Far.h"});
    EXPECT_THAT(gameOf(copy).units, ElementsAre("main.cpp"));
    EXPECT_EQ(copy.files.count("part.cpp") + copy.files.count("Torch.h"), 2U);
    EXPECT_THAT(copy.missing, ElementsAre("../Far.h (it is outside this folder)"));
}

// Each class has a header and a body in one of the usual places, and may be unsaved, unused or
// backed up.
TEST(CopyOfAProject, CompilesJustWhatTheCheckerWouldHaveTaken) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        FileTexts files = {{"main.cpp", "int main() {}\n"}};
        Strings listed = {"main.cpp"};
        Strings needed = {"main.cpp"};
        for (const std::string name : {"Board", "Player", "Square"}) {
            const bool hasFolders = random.below(2) == 0;
            const std::string header = (hasFolders ? "include/" : "") + name + ".h";
            const std::string body = (hasFolders ? "src/" : "") + name + ".cpp";
            const std::string include = "#include \"" + name + ".h\"\n";
            files[header] = "class " + name + " {\nint at(int row,\nint column);\n};\n";
            files[body] = include + "int " + name + "::at(int row, int column) { return 0; }\n";
            if (random.below(2) == 0) {
                files["old/" + name + ".h"] = files[header];
                files["old/" + name + ".cpp"] = files[body];
            }
            if (random.below(4) > 0) {
                files["main.cpp"] += include;
                append(needed, {header, body});
                append(listed, random.below(2) == 0 ? Strings{header, body} : Strings());
            }
        }
        const auto areAllNeeded = testing::UnorderedElementsAreArray(needed);
        EXPECT_THAT(gameOf(copyOf(files, listed)).units, areAllNeeded);

        const TempFolder folder;
        writeFiles(folder.file(""), files);
        const File cbp = fileAt(folder.file("Hunt.cbp"), "Hunt.cbp");
        writeFile(cbp.path, projectThatLists(listed));
        EXPECT_THAT(filesThatAreCompiled(projectOf(filesOf(folder.path()), cbp)), areAllNeeded);
    }
}

}  // namespace
}  // namespace course
