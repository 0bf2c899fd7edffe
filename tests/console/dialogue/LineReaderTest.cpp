#include "console/dialogue/LineReader.h"

#include <sstream>

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::vector<std::string> linesIn(const std::string& input) {
    std::istringstream in(input);
    LineReader reader(in);
    std::vector<std::string> lines;
    while (const std::optional<std::string> line = reader.next()) {
        lines.push_back(*line);
    }
    return lines;
}

TEST(LineReader, DropsLineEndsAndOnlyTheFirstByteOrderMark) {
    const std::string mark = "\xEF\xBB\xBF";
    EXPECT_THAT(linesIn(mark + "x\r\n\n" + mark + "y\rz"), ElementsAre("x", "", mark + "y\rz"));
    EXPECT_THAT(linesIn(mark), IsEmpty());
}

TEST(LineReader, TakesExactly4096Bytes) {
    const std::string longest = repeat("x", 4096);
    EXPECT_THAT(linesIn("\xEF\xBB\xBF" + longest + "\r\n" + longest),
                ElementsAre(longest, longest));
    EXPECT_THROW(linesIn(longest + "x\n"), InputError);
    EXPECT_THROW(linesIn(longest + "\r\r\n"), InputError);
}

}  // namespace
}  // namespace gridgames
