#include "course/judge/play/Transcript.h"

#include "core/Random.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

Transcript twoGuesses() {
    Transcript transcript;
    transcript.replies = {"Rock.\nGuess: ", "Exit.\n"};
    transcript.screens = {"Hello.\nGuess: ", echoOf("1 2") + transcript.replies[0],
                          echoOf("3 4") + transcript.replies[1]};
    return transcript;
}

TEST(Transcript, AnExcerptHasThePromptWhatWasTypedAndTheReply) {
    EXPECT_EQ(quoted(twoGuesses().excerpt(1, 1), 10),
              "Your program printed this, and then waited for input:\n"
              "| Guess: [typed: 1 2]\n| Rock.\n| Guess:\n");
}

TEST(Transcript, WaitingEndingAndCrashingAreThreeThings) {
    Transcript transcript = twoGuesses();
    EXPECT_THAT(transcript.excerpt(2, 2).heading, EndsWith("and then ended:"));
    transcript.wantsMore = true;
    EXPECT_THAT(transcript.excerpt(2, 2).heading, EndsWith("and then waited for input:"));
    transcript.wantsMore = false;
    transcript.exit.stop = Stop::Crashed;
    EXPECT_THAT(transcript.excerpt(2, 2).heading, EndsWith("and then crashed:"));
    EXPECT_THAT(transcript.excerpt(1, 1).heading, EndsWith("and then waited for input:"));
    EXPECT_EQ(transcript.excerpt(9, 9).text, transcript.excerpt(2, 2).text);
}

TEST(Transcript, ShowsTabsBlankLinesAndOddBytesWhereTheyWere) {
    EXPECT_EQ(quoted({"", std::string("a\tb\n\n  \0c\n0123456789AB", 22)}, 10, 10),
              "| a       b\n|\n|   ?c\n| 0123456...\n");
}

TEST(Transcript, LeavesOutRowsThatRepeatBeforeAnyOther) {
    EXPECT_EQ(quoted({"", "0 X X\n1 X X\n2 X X\n3 X R\n4 X X\n5 X X\n6 L L\n"}, 5),
              "| 0 X X\n  (2 lines are left out here)\n| 3 X R\n  (2 lines are left out here)\n"
              "| 6 L L\n");
}

TEST(Transcript, AnyQuoteFitsItsRoomAndEachLineIsTheOneThatWasPrintedThere) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        Strings printed(static_cast<std::size_t>(random.below(40)));
        std::string text;
        for (std::string& line : printed) {
            line = static_cast<char>('a' + random.below(20)) + std::to_string(random.below(99));
            text += line + '\n';
        }
        const auto room = 3 + static_cast<std::size_t>(random.below(20));
        const Strings shown = linesOf(quoted({"", text}, room));
        EXPECT_LE(shown.size(), room) << text;
        std::size_t place = 0;
        for (const std::string& line : shown) {
            if (line[0] == '|') {
                EXPECT_EQ(line, "| " + printed.at(place++));
            } else {
                place += std::stoul(line.substr(line.find('(') + 1));
            }
        }
        EXPECT_EQ(place, printed.size());
    }
}

}  // namespace
}  // namespace course
