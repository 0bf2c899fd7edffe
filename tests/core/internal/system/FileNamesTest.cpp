#include "core/internal/system/FileNames.h"

#include "core/internal/system/System.h"
#include "support/Live.h"

namespace gridgames {
namespace {

TEST(FileNames, QuotesAndEscapedSpacesAreNoPartOfTheName) {
    for (const char* typed : {"my game.txt", "\"my game.txt\"", "'my game.txt'", "my\\ game.txt"}) {
        EXPECT_EQ(fileMeantBy(typed), "my game.txt");
    }
    for (const char* typed : {"Zoë's game", "'", "~", "~backup", "a/~/b"}) {
        EXPECT_EQ(fileMeantBy(typed), typed);
    }
    EXPECT_THAT(runLava({}, "save \"\"\n").out, HasSubstr("Sorry, save needs a file name"));
}

TEST(FileNames, ATildeIsTheHomeFolder) {
    const std::string home = homeFolder().empty() ? "~" : homeFolder();
    EXPECT_EQ(fileMeantBy("~/g.txt"), home + "/g.txt");
    EXPECT_EQ(fileMeantBy("\"~/my g.txt\""), home + "/my g.txt");
    for (const std::string option : {"--board", "--save", "--load", "--replay"}) {
        EXPECT_THAT(runLava({option + "=~/no/such/folder"}).err, HasSubstr(home + "/no/such/"));
    }
}

TEST(FileNames, TheCommandToResumeCanBePastedIntoAShell) {
    EXPECT_EQ(howToResume("game", "José.txt"), "To resume it: game --load José.txt\n");
    EXPECT_THAT(howToResume("game", "my game"), EndsWith(" --load \"my game\"\n"));
    EXPECT_THAT(howToResume("game", "$5 o'clock"), EndsWith(" '$5 o'\\''clock'\n"));
    EXPECT_THAT(howToResume("game", "--odd"), EndsWith(" --load=--odd\n"));
    EXPECT_THAT(howToResume("\x1B", "\x1B"), EndsWith(": ? --load ?\n"));
}

TEST(FileNames, TheLiveScreenTakesQuotesAndSaysHowToResume) {
    const TempFile file;
    EXPECT_THAT(Live(lavaGame(SAMPLE_BOARD)).type("f\"" + file.name() + "\"\r"),
                HasSubstr("\nTo resume it: escape_lava --load"));
    EXPECT_THAT(contentsOf(file.name()), EndsWith("end\n"));
}

}  // namespace
}  // namespace gridgames
