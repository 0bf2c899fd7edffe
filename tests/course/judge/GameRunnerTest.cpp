// What is kept of a game.
#include <gmock/gmock.h>

#include "course/compile/Build.h"
#include "course/judge/play/GameRunner.h"

namespace course {
namespace {

TEST(EndlessOutput, OnlyItsStartIsKeptAndTheQuoteSaysSo) {
    Project project;
    project.units = {"hw3.cpp"};
    project.texts = {{"hw3.cpp",
                      "#include <cstdio>\n"
                      "int main() { std::getchar(); for (;;) std::puts(\"Again.\"); }\n"}};
    Compiler compiler(COMPILER, {});
    const Build build(compiler, project, Mending::Refused);
    const Transcript game = GameRunner(build.command()).play(1, "", {"1 1\n"});
    ASSERT_EQ(game.replies.size(), 1U);
    EXPECT_EQ(game.replies[0].size(), 4'000U);
    const Excerpt excerpt = game.excerpt(1, 1);
    EXPECT_THAT(excerpt.heading, testing::HasSubstr("printed on without end"));
    EXPECT_THAT(excerpt.text, testing::StartsWith("[typed: 1 1]\nAgain.\n"));
    EXPECT_THAT(excerpt.text, testing::EndsWith("\n[the rest is left out]\n"));
}

}  // namespace
}  // namespace course
