// A class built on one of our games may change what it reads and shows.

#include "support/Live.h"

namespace gridgames {
namespace {

class FoggyLava : public LavaGame {
public:
    FoggyLava() : LavaGame({}) {}

    TypedMoves read(const std::string& line, const std::string& unfinished) const override {
        return line == "0 0" ? TypedMoves{{}, "", "Sorry, that is the door."}
                             : LavaGame::read(line, unfinished);
    }

    View view() const override {
        View view = LavaGame::view();
        view.grid = replaceAll(view.grid, "X", "?");
        view.status = "Fog! " + view.status;
        return view;
    }
};

TEST(Variant, ItsOwnTextAndReadingReachTheLiveScreen) {
    auto game = std::make_unique<FoggyLava>();
    Random random(0);
    ScriptedAsker nobody;
    game->setUp({Mode::Classic, {}, TextFile("board", SAMPLE_BOARD)}, random, nobody);
    Live live(std::move(game));
    EXPECT_THAT(live.type("w\r"),
                AllOf(HasSubstr("0[?]? ? ? ?"),
                      HasSubstr("Fog! 10 Guesses left.\nSorry, that is the door.")));
    live.type("s\r");
    EXPECT_EQ(live.textIn(Role::Danger), "LLLLLL") << "the legend, then the bottom row";
}

}  // namespace
}  // namespace gridgames
