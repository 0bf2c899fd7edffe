#include "core/TextFile.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string numberedLines(const std::string& bytes) {
    const TextFile file("file", bytes);
    std::string result;
    for (const Line& line : file.lines()) {
        result += std::to_string(line.number) + "=" + line.text + ";";
    }
    return result;
}

TEST(TextFile, NumbersLinesAlikeInEveryEncodingAndLineEnd) {
    for (const char* end : {"\n", "\r\n", "\r"}) {
        const std::string text = replaceAll("a\n\nb c\nd", "\n", end);
        for (const std::string& bytes :
             {text, "\xEF\xBB\xBF" + text, asUtf16(text, true), asUtf16(text, false)}) {
            EXPECT_EQ(numberedLines(bytes), "1=a;3=b c;4=d;");
        }
    }
}

TEST(TextFile, TurnsNonBreakingSpacesIntoSpaces) {
    EXPECT_EQ(numberedLines("x\xC2\xA0y\xA0z\xE2\x80\xAFw"), "1=x y z w;");
}

TEST(TextFile, RefusesWhatIsNotText) {
    EXPECT_THAT(inputErrorOf([] { numberedLines(std::string("a\0b", 3)); }),
                StartsWith("file: this is not a text file"));
}

TEST(TextFile, APartKeepsItsLineNumbers) {
    const TextFile part = TextFile("file", "a\nb\nc\n").between(1, 3);
    ASSERT_EQ(part.lines().size(), 1U);
    EXPECT_STREQ(part.error(part.lines()[0], "why").what(), "file, line 2: why");
}

}  // namespace
}  // namespace gridgames
