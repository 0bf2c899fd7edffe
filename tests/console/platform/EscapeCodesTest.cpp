#include "console/platform/EscapeCodes.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(EscapeCodes, MoveAndChangeTheInkOnlyWhereNeededAndEndPlain) {
    const Ink lava = {Weight::Bold, Colours{Colour::BrightYellow, Colour::Red}};
    const std::string bytes = escapeCodesFor(
        {{{0, 0}, "a"}, {{0, 1}, "b", {Weight::Dim}}, {{2, 5}, "c", lava}, {{3, 0}, "d", lava}},
        {{9, 9}, true});
    EXPECT_EQ(replaceAll(bytes, "\x1B[", " "),
              " ?25l 1;1Ha 0;2mb 3;6H 0;93;41mc 4;1Hd 0m 10;10H ?25h");
    EXPECT_EQ(escapeCodesFor({}, {{0, 0}, false}), "\x1B[?25l\x1B[1;1H");
}

}  // namespace
}  // namespace gridgames
