#include "course/compile/explain/Diagnostics.h"

#include "core/internal/system/System.h"
#include "course/base/Folders.h"
#include "course/compile/explain/Source.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

mistakes::SourceOf fileWith(const std::string& text = std::string(20, '\n')) {
    return [text](const std::string& path) { return path == "homework.cpp" ? text : ""; };
}

TEST(Diagnostics, ExplainsOnlyTheFirstError) {
    EXPECT_EQ(explainError("homework.cpp: In function 'int main()':\r\n"
                           "homework.cpp:3:9: warning: unused variable 'a' [-Wunused-variable]\r\n"
                           "    3 |     int a;  // error: this is the student's own line\r\n"
                           "homework.cpp:7:1: error: expected '}' at end of input\r\n"
                           "homework.cpp:9:5: error: 'cout' was not declared in this scope\r\n",
                           fileWith()),
              "homework.cpp:7: A brace is opened and never closed.\n"
              "The compiler says: error: expected '}' at end of input");
}

TEST(Diagnostics, ExplainsWhatTheLinkerMisses) {
    EXPECT_THAT(explainError("(.text+0x17): undefined reference to `main'\ncollect2: error: ld\n",
                             fileWith()),
                StartsWith("There is no function called main."));
    EXPECT_THAT(
        explainError("homework.cpp:(.text+0x5): undefined reference to `flood(int)'\n", fileWith()),
        StartsWith("A function is declared and called, but not defined"));
}

TEST(Diagnostics, AdvisesOnVoidMain) {
    for (const std::string name : {"::main", "main"}) {
        EXPECT_THAT(
            explainError("homework.cpp:4:1: error: '" + name + "' must return 'int'", fileWith()),
            StartsWith("homework.cpp:4: Write int main(), and not void main()."));
    }
}

std::string explainLine(const std::string& code) {
    return explainError("homework.cpp:2:9: error: expected ';'",
                        fileWith("// “One”\r\n" + code + "\r\n"));
}

TEST(Diagnostics, NamesAWordProcessorsCharacterWhateverTheCompilerSays) {
    for (const char* code :
         {"cout << “Hi”;", "cout << \x93Hi\x94;", "cout << \"Hi”;", "c = ‘X’;"}) {
        EXPECT_THAT(explainLine(code), StartsWith("homework.cpp:2: This line has a curly quote"))
            << code;
    }
    EXPECT_THAT(explainLine("left = left – 1;"),
                StartsWith("homework.cpp:2: This line has a long dash"));
    EXPECT_THAT(explainLine("int\xC2\xA0row;"),
                StartsWith("homework.cpp:2: This line has a non-breaking"));
}

TEST(Diagnostics, LetsSuchACharacterBeInAStringOrAComment) {
    for (const char* code : {"cout << \"1030 – I\"", "int a  // it’s", "/* – */ int a"}) {
        EXPECT_THAT(explainLine(code), StartsWith("homework.cpp:2: Something is missing")) << code;
    }
}

TEST(Diagnostics, DoesNotBlameTheStudentForTheComputer) {
    for (const char* log :
         {"", "g++: fatal error: Killed signal terminated program cc1plus\n",
          "homework.cpp:90:1: fatal error: error writing to ./cc.s: No space left on device\n",
          "cc1plus: out of memory allocating 65536 bytes\n",
          "collect2: fatal error: ld terminated with signal 9 [Killed]\n"}) {
        EXPECT_FALSE(blamesTheSource(log)) << log;
    }
    EXPECT_TRUE(blamesTheSource("homework.cpp:9:5: error: 'isKilled' was not declared\n"));
}

TEST(Source, SaysWhatAFileIsIfItIsNotCode) {
    const Workspace folder;
    const auto errorFor = [&folder](const std::string& bytes) {
        replaceFile(folder.file("a.cpp"), bytes);
        return inputErrorOf([&folder] { readSource(folder.file("a.cpp")); });
    };
    EXPECT_THAT(errorFor("PK\3\4....hw3.cpp"), HasSubstr("a zip archive"));
    EXPECT_THAT(errorFor("PK\3\4....[Content_Types].xml"), HasSubstr("word processor's document"));
    EXPECT_THAT(errorFor("{\\rtf1\\ansi"), HasSubstr("rich text"));
    EXPECT_THAT(errorFor("%PDF-1.7" + std::string(2'000'000, ' ')), HasSubstr("a PDF"));
    EXPECT_THAT(errorFor("\xFF\xFE#"), HasSubstr("UTF-16"));
}

TEST(Diagnostics, GivesEachKindOfWarningOnceWithItsLines) {
    EXPECT_THAT(
        explainWarnings("homework.cpp:3:9: warning: unused variable 'a' [-Wunused-variable]\n"
                        "homework.cpp:5:1: warning: control reaches end [-Wreturn-type]\n"
                        "/usr/include/vector:8:1: warning: not the student's [-Wformat]\n"
                        "homework.cpp:8:9: warning: unused variable 'b' [-Wunused-variable]\n",
                        fileWith()),
        ElementsAre(StartsWith("homework.cpp:3, homework.cpp:8: A variable is never used.")));
}

TEST(Diagnostics, TellsALikelyMistakeFromAParameterWithAMembersName) {
    const auto found = mistakes::mistakesInLog(
        "homework.cpp:1:20: warning: declaration of 'row' shadows a member of 'Board' [-Wshadow]\n"
        "homework.cpp:2:9: warning: declaration of 'size' shadows a member of 'Board' [-Wshadow]\n"
        "homework.cpp:3:1: warning: no return statement in function [-Wreturn-type]\n",
        fileWith("int Board::set(int row) {\n    int size = 3;\n}\n"));
    ASSERT_EQ(found.size(), 2U);
    EXPECT_TRUE(found[0].isCertain);
    EXPECT_EQ(describe(found[1]),
              "homework.cpp:2: this makes a new size, which hides the member. Drop the type?\n"
              "    int size = 3;\n");
}

}  // namespace
}  // namespace course
