#include "handin/Citation.h"

#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

constexpr const char* CITED =
    "// Outside help: This is the finished answer that comes with Grid Games.";

TEST(Citation, TakesThePlaceOfTheLineThatEachAnswerComesWith) {
    for (const char* const file :
         {"../apps/handin/euidHW3.cpp", "../apps/workshop/assignment8/main.cpp"}) {
        const std::string source = withCitation(contentsOf(file), "A book\n\nA tutor");
        EXPECT_THAT(source, HasSubstr(std::string("\n") + CITED +
                                      "\n// Other help:   A book\n// Other help:   A tutor"));
        EXPECT_EQ(countIn(source, "Grid Games"), 1) << file;
    }
}

TEST(Citation, KeepsWhatAStudentWroteInPlaceOfOurLine) {
    EXPECT_EQ(withCitation("\xEF\xBB\xBF// Outside help: My tutor\nint main() {}\n", ""),
              std::string(CITED) + "\n//\n// Other help:   My tutor\nint main() {}\n");
}

TEST(Citation, ComesFirstAndStaysACommentWhateverTheHelpAndTheHeaderSay) {
    const Strings pieces = {"None", "\n", "\r\n", "\r", " ", "\\", "?\?/", "*/", "\x1B", "é"};
    const Strings headers = {"", "// Outside help: None\n",
                             std::string("// ") + STARTER_LINE + "\n",
                             std::string(CITED) + " And a friend.\n"};
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        std::string help;
        for (int count = random.below(6); count > 0; --count) {
            help += pieces[static_cast<std::size_t>(random.below(static_cast<int>(pieces.size())))];
        }
        for (const std::string& header : headers) {
            const std::string source = withCitation(header, help);
            ASSERT_THAT(source, StartsWith(CITED));
            ASSERT_EQ(countIn(source, "Outside help:"), 1) << source;
            for (const std::string& line : split(source, "\r\n")) {
                ASSERT_THAT(line, StartsWith("//"));
                ASSERT_FALSE(endsWithAny(trim(line), {"\\", "?\?/"})) << line;
            }
        }
    }
}

}  // namespace
}  // namespace course
