#include "support/Live.h"

namespace gridgames {
namespace {

TEST(BoardOption, ADoubtIsToldOnStandardErrorAndOnTheLiveScreen) {
    const std::string shifted = "My board,,,,\n,,,,\n,E,,,\n" + repeat(",,,,\n", 7) + "R,,,,\n";
    const TempFile file(shifted);
    const std::string note =
        "Note: " + file.name() + ", line 2: this blank line was taken as row 0.";
    const RunResult run = runLava({"--board", file.name()}, "1 1\n");
    EXPECT_THAT(run.out, AllOf(HasSubstr("YOU WON!"), Not(HasSubstr("Note"))));
    EXPECT_THAT(run.err, StartsWith(note));
    EXPECT_THAT(runLava({"--board", file.name(), "--simulate=1"}).err, StartsWith(note));

    Live live(lavaGame(shifted));
    EXPECT_THAT(live.type(""), HasSubstr("Note: board.txt, line 2: "));
    live.type("1 1\rr");
    EXPECT_EQ(live.controller().match().game().view().doubt, "") << "this board is a new one";

    const TempFile items("Items\n,,\nX" + repeat(repeat(",", 14) + "\n", 14));
    EXPECT_THAT(runFlashlight({"--board", items.name(), "--turns=1"}).err, StartsWith("Note: "));
}

TEST(BoardOption, AHuntsOwnOutputIsItsBoard) {
    for (const std::string moves :
         {"wawawawawawawa", "ssdssdssddddddd", "aaaaaaasaaddaaddaaddaa"}) {
        const std::string played =
            runFlashlight({"--seed=7", "--items=25", "--turns=12"}, moves).out;
        const std::string answer = played.substr(played.find("You LOST!"));
        for (const std::string& pasted : {played, answer, replaceAll(answer, "\n", "\r\n    ")}) {
            const TempFile file(pasted);
            EXPECT_EQ(runFlashlight({"--board", file.name(), "--turns=12"}, moves).out, played);
        }
    }
}

TEST(BoardOption, OutputWithoutOneWholeAnswerIsRefusedWithTheCause) {
    const auto refusalOf = [](const std::string& text) {
        return inputErrorOf([&] { Board(TextFile("b", text)); });
    };
    const Arguments hunt = {"--seed=7", "--items=3", "--turns=1"};
    const std::string played = runFlashlight(hunt, "w").out;
    EXPECT_THAT(refusalOf(runFlashlight(hunt, "q").out), HasSubstr("the items are hidden"));
    EXPECT_THAT(refusalOf(replaceAll(played, "  ", " ")), HasSubstr("with all its spaces"));
    EXPECT_THAT(refusalOf(played + played), HasSubstr("a second answer"));

    const std::string lost = runLava({"--seed=7"}, repeat("9 4\n", 6)).out;
    EXPECT_THAT(inputErrorOf([&] { lavaBoard(lost); }), HasSubstr("a second grid"));
    EXPECT_THAT(inputErrorOf([&] { lavaBoard(lost.substr(lost.find("LOST"))); }),
                HasSubstr("write what was under it"));
}

TEST(BoardOption, AnAnswerBesideRealRowsIsStillAComment) {
    const std::string played = runFlashlight({"--seed=7", "--items=3", "--turns=1"}, "w").out;
    const std::string comment = played.substr(played.find("You LOST!"));
    EXPECT_EQ(Board(TextFile("b", comment + flashlightBoardText({{0, 0}}))).itemCount(), 1);
}

TEST(BoardOption, ARecordIsNamedAsOneAndSurvivesAStrayTab) {
    const std::string record = contentsOf("records/version-1/escape_lava.txt");
    const TempFile clean(record);
    EXPECT_THAT(runLava({"--board", clean.name()}).err, HasSubstr("Open it with --load"));
    const TempFile tabbed(replaceAll(record, "\n3 ", "\n\t\n3 "));
    EXPECT_EQ(runLava({"--replay", tabbed.name()}).out, runLava({"--replay", clean.name()}).out);
}

}  // namespace
}  // namespace gridgames
