// A structured binding counts a struct's members, so that number is part of what a release keeps.
#include <gmock/gmock.h>

#include <type_traits>

#include "core/Match.h"
#include "flashlight/FlashlightGame.h"
#include "lava/LavaGame.h"

namespace gridgames {
namespace {

TEST(Bindings, OfTheFirstReleaseNameTheSameMembers) {
    Hint hint;
    auto& [move, reason] = hint;
    EXPECT_TRUE(&move == &hint.move && &reason == &hint.reason);

    Reply reply;
    auto& [message, costSomething] = reply;
    EXPECT_TRUE(&message == &reply.message && &costSomething == &reply.costSomething);

    Sighting seen;
    auto& [square, foundItem, nearest, turnsLeft] = seen;
    EXPECT_TRUE(&square == &seen.square && &foundItem == &seen.foundItem &&
                &nearest == &seen.nearest && &turnsLeft == &seen.turnsLeft);

    View view;
    auto& [intro, notes, grid, status, ending, answer, tried] = view;
    EXPECT_TRUE(&intro == &view.intro && &notes == &view.notes && &grid == &view.grid &&
                &status == &view.status && &ending == &view.ending && &answer == &view.answer &&
                &tried == &view.tried);

    GameInfo info;
    auto& [name, title, banner, rules, prompt, secondPrompt, questions, moveKeys, symbols,
           cursorGrid] = info;
    EXPECT_TRUE(&name == &info.name && &title == &info.title && &banner == &info.banner &&
                &rules == &info.rules && &prompt == &info.prompt &&
                &secondPrompt == &info.secondPrompt && &questions == &info.questions &&
                &moveKeys == &info.moveKeys && &symbols == &info.symbols &&
                &cursorGrid == &info.cursorGrid);
}

TEST(Bindings, CopyAndKeepConstAsPlainStructsDo) {
    const Hint hint = {"d", "it is near"};
    const auto& [sameMove, sameReason] = hint;
    static_assert(std::is_same_v<decltype(sameMove), const Move>);
    EXPECT_EQ(&sameReason, &hint.reason);

    auto [move, reason] = Hint(hint);
    static_assert(std::is_same_v<decltype(move), Move>);
    move += "d";
    EXPECT_EQ(move + ' ' + reason, "dd it is near");

    const auto [message, costSomething] = Reply{"ouch", false};
    EXPECT_EQ(message, "ouch");
    EXPECT_FALSE(costSomething);
}

TEST(Bindings, LeaveLaterMembersToTheirNamesAndToBraces) {
    const Hint hint = {"d", "", Position{1, 2}, {{3, 4}}};
    EXPECT_EQ(hint.target, (Position{1, 2}));
    EXPECT_THAT(hint.squares, testing::ElementsAre(Position{3, 4}));
    EXPECT_EQ((Reply{"", true, Position{5, 6}}.target), (Position{5, 6}));
    EXPECT_TRUE((Sighting{{}, false, 1, 2, true}.isStale));
    EXPECT_EQ(View().squareWidth, 2);
    EXPECT_EQ(GameInfo().directionKeys, "wasd");
}

// The compiler is the judge here. If one of these must grow, add it to core/OldBindings.h.
[[maybe_unused]] void bindEveryOtherPublicStruct() {
    [[maybe_unused]] const auto [undos, hints] = Assistance();
    [[maybe_unused]] const auto [author, euid, email] = Author();
    [[maybe_unused]] const auto [square, character, role, gap, gapRole, note] = Cell();
    [[maybe_unused]] const auto [tile, outcome, clue] = LavaGuess();
    [[maybe_unused]] const auto [rules, guessesLeft, dryRows, guesses] = LavaKnowledge();
    [[maybe_unused]] const auto [number, text] = Line();
    [[maybe_unused]] const auto [row, column] = Position();
    [[maybe_unused]] const auto [asked, prompt, help, least, most, shapes, inPuzzle] = Question();
    [[maybe_unused]] const auto [name, value] = Setting();
    [[maybe_unused]] const auto [items, turns] = Settings();
    [[maybe_unused]] const auto [mode, settings, board] = Setup();
    [[maybe_unused]] const auto [rows, columns] = Size();
    [[maybe_unused]] const auto [characters, style, meaning] = Symbol();
    [[maybe_unused]] const auto [moves, unfinished, refusal] = TypedMoves();
}

}  // namespace
}  // namespace gridgames
