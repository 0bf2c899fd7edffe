#include "course/compile/explain/ExplainLog.h"

#include "core/internal/system/System.h"
#include "course/project/ReadSource.h"
#include "course/system/FilesAndFolders.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

SourceIndex fileWith(const std::string& text = std::string(20, '\n')) {
    return SourceIndex({{"homework.cpp", text}}, {"homework.cpp"});
}

TEST(Diagnostics, ExplainsOnlyTheFirstError) {
    EXPECT_EQ(
        explainError(
            "student/homework.cpp: In function 'int main()':\r\n"
            "student/homework.cpp:1:9: warning: unused variable 'a' [-Wunused-variable]\r\n"
            "    1 |     int a;  // error: this is the student's own line\r\n"
            "student/homework.cpp:2:1: error: '::main' must return 'int'\r\n"
            "student/homework.cpp:3:5: error: 'cout' was not declared in this scope\r\n",
            fileWith("int a;\r\nvoid main() {  // Play.\r\n    cout << 1;\r\n}\r\n")),
        "homework.cpp:2: write int main(), and not void main(). Its last line can be return 0;\n"
        "    void main() {\n"
        "The compiler says: error: '::main' must return 'int'");
}

TEST(Diagnostics, TakesALaterErrorOnTheSameLineIfTheFirstSaysLittle) {
    EXPECT_THAT(
        explainError("student/homework.cpp:1:6: error: variable or field 'f' declared void\n"
                     "student/homework.cpp:1:8: error: 'ifstream' was not declared\n",
                     fileWith("void f(ifstream& in);\n")),
        StartsWith("homework.cpp:1: ifstream comes from the library."));
}

TEST(Diagnostics, WithNoExplanationGivesTheCompilersOwnWords) {
    EXPECT_EQ(explainError("student/homework.cpp:1:1: error: one thing; and more\n"
                           "/usr/include/vector:8:1: note: not the student's\n"
                           "student/homework.cpp:2:1: note: a note\n"
                           "student/homework.cpp:3:1: error: another thing\n",
                           fileWith("a\nb\nc\n")),
              "homework.cpp:1: error: one thing; and more\n    a\n"
              "homework.cpp:2: note: a note\nhomework.cpp:3: error: another thing");
}

TEST(Diagnostics, KnowsMinGwsWordsForAFunctionThatIsNotCalled) {
    EXPECT_THAT(explainError("student/homework.cpp:1:8: error: invalid use of member 'bool "
                             "Referee::isWon() const' (did you forget the '&' ?)\n",
                             fileWith()),
                HasSubstr("Write () after its name."));
}

std::string explainLine(const std::string& code) {
    return explainError("student/homework.cpp:2:9: error: expected expression",
                        fileWith("// “One”\r\n" + code + "\r\n"));
}

TEST(Diagnostics, NamesAWordProcessorsCharacterWhateverTheCompilerSays) {
    for (const char* code :
         {"cout << “Hi”;", "cout << \x93Hi\x94;", "cout << \"Hi”;", "c = ‘X’;"}) {
        EXPECT_THAT(explainLine(code), StartsWith("homework.cpp:2: this line has a curly quote"))
            << code;
    }
    EXPECT_THAT(explainLine("left = left – 1;"),
                StartsWith("homework.cpp:2: this line has a long dash"));
    EXPECT_THAT(explainLine("int\xC2\xA0row;"),
                StartsWith("homework.cpp:2: this line has a non-breaking"));
}

TEST(Diagnostics, LetsSuchACharacterBeInAStringOrAComment) {
    for (const char* code : {"cout << \"1030 – I\"", "int a  // it’s", "/* – */ int a"}) {
        EXPECT_THAT(explainLine(code), StartsWith("homework.cpp:2: something is missing")) << code;
    }
}

TEST(Diagnostics, DoesNotBlameTheStudentForTheComputer) {
    for (const char* log :
         {"", "g++: fatal error: Killed signal terminated program cc1plus\n",
          "homework.cpp:90:1: fatal error: error writing to ./cc.s: No space left on device\n",
          "cc1plus: out of memory allocating 65536 bytes\n",
          "collect2: fatal error: ld terminated with signal 9 [Killed]\n"}) {
        EXPECT_FALSE(isSourceAtFault(log)) << log;
    }
    EXPECT_TRUE(isSourceAtFault("homework.cpp:9:5: error: 'isKilled' was not declared\n"));
}

TEST(Source, SaysWhatAFileIsIfItIsNotCode) {
    const TempFolder folder;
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

TEST(Diagnostics, GivesTheStudentsOwnWarningsOnceAndTheWeightiestFirst) {
    const std::vector<Mistake> found = explainWarnings(
        "student/homework.cpp:3:9: warning: unused variable 'a' [-Wunused-variable]\n"
        "student/homework.cpp:5:1: warning: control reaches end [-Wreturn-type]\n"
        "/usr/include/vector:8:1: warning: not the student's [-Wformat]\n"
        "student/homework.cpp:5:1: warning: control reaches end [-Wreturn-type]\n",
        fileWith());
    ASSERT_EQ(found.size(), 2U);
    EXPECT_THAT(describe(found[0]), StartsWith("homework.cpp:5: this function may reach its end"));
    EXPECT_THAT(describe(found[1]), StartsWith("homework.cpp:3: a variable is never used."));
}

TEST(Diagnostics, TellsALikelyMistakeFromAParameterWithAMembersName) {
    const std::vector<Mistake> found = explainWarnings(
        "student/homework.cpp:1:20: warning: declaration of 'row' shadows a member of 'Board' "
        "[-Wshadow]\n"
        "student/homework.cpp:2:9: warning: declaration of 'size' shadows a member of 'Board' "
        "[-Wshadow]\n",
        fileWith("int Board::set(int row) { last = row;\n    int size = 3;\n}\n"));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(describe(found[0]),
                StartsWith("homework.cpp:2: this makes a new size, which hides"));
}

TEST(Diagnostics, BlamesASemicolonOnlyIfItFollowsTheCondition) {
    const auto explainFor = [](const std::string& code) {
        return explainWarnings(
                   "student/homework.cpp:1:1: warning: this 'if' clause does not guard... "
                   "[-Wmisleading-indentation]",
                   fileWith(code))
            .at(0)
            .what;
    };
    EXPECT_THAT(explainFor("if (isLit(row)) ;"), HasSubstr("Remove the ;"));
    EXPECT_THAT(explainFor("if (isLit(row)) darken();"), HasSubstr("Put braces"));
}

TEST(SourceIndex, FindsFunctionsAndClassesPastCommentsAndQuotes) {
    const SourceIndex source = fileWith(
        "#include \"a{.h\"\nnamespace game {\nclass Board {\n    int rows();  // }\n};\n"
        "/* int old() {\n*/ std::string\nBoard::name(int row) const {\n    return \"}\\\"\" + "
        "'{';\n}\n}\n");
    EXPECT_EQ(source.openBracesIn("homework.cpp"), 0);
    EXPECT_EQ(source.lineAt("homework.cpp", 4)->function, "Board");
    EXPECT_EQ(source.lineAt("homework.cpp", 9)->function, "Board::name");
    EXPECT_EQ(source.lineAt("homework.cpp", 9)->code, "return \"\" + '';");
    EXPECT_EQ(source.function("old"), nullptr);
    EXPECT_EQ(source.lineNamedIn("C:\\work\\student\\homework.cpp:9:5: error")->line, 9);
    EXPECT_EQ(source.lineNamedIn("/usr/include/homework.cpp:9"), nullptr);
}

}  // namespace
}  // namespace course
