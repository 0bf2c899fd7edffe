#include "check_homework/read/Diagnostics.h"

#include "support/Helpers.h"

namespace checker {
namespace {

using namespace gridgames;

TEST(Diagnostics, ExplainsOnlyTheFirstError) {
    EXPECT_EQ(explainError("homework.cpp: In function 'int main()':\r\n"
                           "homework.cpp:3:9: warning: unused variable 'a' [-Wunused-variable]\r\n"
                           "    3 |     int a;  // error: this is the student's own line\r\n"
                           "homework.cpp:7:1: error: expected '}' at end of input\r\n"
                           "homework.cpp:9:5: error: 'cout' was not declared in this scope\r\n"),
              "Line 7: A brace is opened and never closed.\n"
              "The compiler says: error: expected '}' at end of input");
}

TEST(Diagnostics, ExplainsWhatTheLinkerMisses) {
    EXPECT_THAT(explainError("(.text+0x17): undefined reference to `main'\ncollect2: error: ld\n"),
                StartsWith("The file has no function called main."));
    EXPECT_THAT(explainError("homework.cpp:(.text+0x5): undefined reference to `flood(int)'\n"),
                StartsWith("A function is declared and called, but not defined"));
}

TEST(Diagnostics, GivesEachKindOfWarningOnceWithItsLines) {
    EXPECT_THAT(
        explainWarnings("homework.cpp:3:9: warning: unused variable 'a' [-Wunused-variable]\n"
                        "homework.cpp:5:1: warning: control reaches end [-Wreturn-type]\n"
                        "/usr/include/vector:8:1: warning: not the student's [-Wformat]\n"
                        "homework.cpp:8:9: warning: unused variable 'b' [-Wunused-variable]\n"),
        ElementsAre(StartsWith("Lines 3, 8: A variable is never used."),
                    StartsWith("Line 5: A function can reach its end without a return.")));
}

}  // namespace
}  // namespace checker
