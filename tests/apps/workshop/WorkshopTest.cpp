#include <set>

#include "core/internal/Text.h"
#include "support/SeededProgram.h"

int playWorkshop(unsigned seed);  // In SeededWorkshop.cpp.

namespace gridgames {
namespace {

// One turn ends the game, and the answer is then its last 17 lines.
std::vector<Position> itemsFor(unsigned seed, int count) {
    const std::string out = runSeeded(playWorkshop, seed, std::to_string(count) + "\n1\nw\n").out;
    const std::vector<std::string> lines = split(out, "\n");
    std::vector<Position> items;
    for (std::size_t row = 0; row < 15; ++row) {
        for (std::size_t column = 0; column < 15; ++column) {
            if (lines.at(lines.size() - 16 + row).at(2 * column + 2) == 'X') {
                items.push_back({static_cast<int>(row), static_cast<int>(column)});
            }
        }
    }
    return items;
}

std::string keysBetween(Position from, Position to) {
    return repeat("w", from.row - to.row) + repeat("s", to.row - from.row) +
           repeat("a", from.column - to.column) + repeat("d", to.column - from.column);
}

// Goes to some items, then wanders, with every way of typing and of mistyping.
std::string movesFor(const std::vector<Position>& items, Random& random) {
    const char* const lines[] = {"w", "a",    "s",   "d",      "W",     " s \r",     "a\ta",
                                 "",  "wax",  "up",  " Left ", "DOWN",  "right",     "u p",
                                 "7", "dwas", "ddd", "\xE9",   "up up", "aaaaaaaaa", "wwwwwwwww"};
    std::string moves;
    Position light{7, 7};
    for (int visits = random.below(4); visits > 0; --visits) {
        const Position item = items.at(static_cast<std::size_t>(visits) % items.size());
        moves += keysBetween(light, item) + '\n';
        light = item;
    }
    for (int line = random.below(80); line > 0; --line) {
        moves += lines[random.below(static_cast<int>(std::size(lines)))] + std::string("\n");
    }
    return moves;
}

TEST(Workshop, PlaysLikeTheFullGameOnHundredsOfBoards) {
    Random random(8);
    std::set<std::string> boards;
    std::string everything;
    for (unsigned seed = 1; seed <= 400; ++seed) {
        const int count = 1 + random.below(seed % 2 == 0 ? 25 : 2);
        const std::vector<Position> items = itemsFor(seed, count);
        ASSERT_EQ(items.size(), static_cast<std::size_t>(count));
        const std::string board = flashlightBoardText(items);
        boards.insert(board);

        const std::string input = "x\n0\n\n51\n2.5\n3 4\n99999999999999999999\n +" +
                                  std::to_string(1 + random.below(50)) + " \r\n" +
                                  movesFor(items, random);
        const RunResult ours = runSeeded(playWorkshop, seed, std::to_string(count) + '\n' + input);
        FlashlightGame game;
        const RunResult full = runOnBoard(game, board, input);
        ASSERT_EQ(linesFrom("How many turns", ours.out), linesFrom("How many turns", full.out))
            << seed;
        ASSERT_EQ(ours.status, full.status) << seed;
        everything += replaceAll(ours.out, "@ ", "") + ours.err;
    }
    EXPECT_GT(boards.size(), 300U);
    for (const char* const words : {"WON!", "LOST!", "You found an X!", "The wall is",
                                    "Note: ", "Sorry, type letters", "input ended", "-X"}) {
        EXPECT_GT(countIn(everything, words), 20) << words;
    }
}

TEST(Workshop, AsksForTheItemsAsTheFullGameDoes) {
    const std::string input = "26\nten\n";
    const RunResult ours = runSeeded(playWorkshop, 1, input);
    const std::string question = "How many items should be hidden (1-25)? ";
    EXPECT_EQ(ours.out,
              repeat(question + "Sorry, type a whole number from 1 to 25.\n", 2) + question);
    EXPECT_THAT(runFlashlight({}, input).out,
                StartsWith(question + "26\nSorry, type a whole number from 1 to 25.\n"));
    EXPECT_EQ(ours.err, "The input ended before the game did.\n");
    EXPECT_EQ(ours.status, 1);
}

}  // namespace
}  // namespace gridgames
