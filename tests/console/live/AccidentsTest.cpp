// Input that the player did not mean costs nothing.
#include "support/Live.h"

namespace gridgames {
namespace {

std::string pasted(const std::string& text) {
    return "\x1B[200~" + text + "\x1B[201~";
}

TEST(Accidents, APasteIsNeverACommandOrAnEnter) {
    Live hunt(flashlightGame({{0, 0}}, 20));
    EXPECT_THAT(hunt.type(pasted("password and a sad dog")),
                EndsWith("Turn: 0 of 20\nPasted text is not played.\n"));
    EXPECT_THAT(hunt.type("q" + pasted("q")), HasSubstr("Press q again"));
    EXPECT_FALSE(hunt.play().hasLeft());

    Live lava(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(lava.type(pasted("Who said\r\rqq?\r")),
                EndsWith("10 Guesses left.\nPlease enter an x and y coordinate:Who said  qq? _\n"));
    EXPECT_EQ(lava.controller().match().assistance().hints, 0);
}

TEST(Accidents, APasteMayFillAPrompt) {
    const TempFile file;
    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type(pasted("9 4\n") + "\r"), HasSubstr("9 Guesses left."));
    EXPECT_THAT(live.type("f" + pasted(file.name() + "\n")), Not(HasSubstr("Saved")));
    live.type("\r");
    EXPECT_THAT(contentsOf(file.name()), HasSubstr("moves:\n9 4\n"));
}

TEST(Accidents, AnEnterAfterAnEnterNeverGuesses) {
    const TempFile file;
    for (const std::string& keys :
         std::vector<std::string>{"h", "s", "9 4", "9\r4", "f" + file.name(), "f", "?", "q", "x"}) {
        Live live(lavaGame(SAMPLE_BOARD));
        live.type(keys + "\r");
        const std::size_t guesses = live.controller().match().moves().size();
        EXPECT_THAT(live.type("\r\x1BOM\r"), HasSubstr("Choose a square first"));
        EXPECT_EQ(live.controller().match().moves().size(), guesses) << keys;
        EXPECT_THAT(live.type("a\r"), Not(HasSubstr("Choose a square")));
        EXPECT_EQ(live.controller().match().moves().size(), guesses + 1) << keys;
    }
    EXPECT_THAT(Live(lavaGame(SAMPLE_BOARD)).type("a\r\r"), HasSubstr("The Lava rises!\nChoose a"));
}

TEST(Accidents, EnterGuessesNothingUntilASquareIsChosen) {
    for (const char* keys : {"\r", "m1\r", "sm\x1B[B\x1B[A\r\r", "sq\r\r", "s?\r\r"}) {
        EXPECT_THAT(Live(lavaGame(SAMPLE_BOARD)).type(keys),
                    AllOf(HasSubstr("10 Guesses"), HasSubstr("Choose a square first")))
            << keys;
    }
}

TEST(Accidents, ALetterThatMeansNothingPointsToTheArrows) {
    Live hunt(flashlightGame({{0, 0}}, 20));
    EXPECT_EQ(countIn(hunt.type("цфыв"), "Use the arrows"), 1);
    EXPECT_THAT(hunt.type("e"), EndsWith("Turn: 0 of 20\nThat letter is no key here. "
                                         "Use the arrows, or one of the keys listed above.\n"));
    EXPECT_THAT(hunt.type("\x1B[A"), EndsWith("Turn: 1 of 20\n"));
    Live lava(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(lava.type("ц"), HasSubstr("Use the arrows"));
    EXPECT_THAT(lava.type("s9, 4"), Not(HasSubstr("Use the arrows")));
}

}  // namespace
}  // namespace gridgames
