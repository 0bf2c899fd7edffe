#include "flashlight/Board.h"

#include <algorithm>
#include <sstream>

#include "core/internal/Text.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

// Part of the printed grid, `Size` being in lines and characters.
std::string litPart(const Board& board, Position start, Size size) {
    std::ostringstream out;
    board.printLit(out);
    const std::vector<std::string> lines = split(out.str(), "\n");
    std::string part;
    for (int row = start.row; row < start.row + size.rows; ++row) {
        const std::string& line = lines.at(static_cast<std::size_t>(row));
        part += line.substr(static_cast<std::size_t>(start.column),
                            static_cast<std::size_t>(size.columns));
        part += '\n';
    }
    return part;
}

std::vector<int> itemsForSeed(int items, std::uint32_t seed) {
    Random random(seed);
    const Board board(items, random);
    std::vector<int> numbers;
    for (int number = 0; number < 225; ++number) {
        if (board.at({number / 15, number % 15}).value() == 'X') {
            numbers.push_back(number);
        }
    }
    return numbers;
}

// Seeds are promised for good. Never change these boards.
TEST(Board, SeedsArePinned) {
    EXPECT_THAT(itemsForSeed(1, 0), ElementsAre(173));
    EXPECT_THAT(itemsForSeed(3, 7), ElementsAre(47, 136, 143));
    EXPECT_THAT(itemsForSeed(10, 4294967295),
                ElementsAre(3, 5, 18, 114, 117, 133, 164, 165, 167, 181));
}

TEST(Board, HidesExactlyTheItemsAskedForWithEverySquareEquallyLikely) {
    int itemsAt[225] = {};
    for (std::uint32_t seed = 0; seed < 22400; ++seed) {
        const int items = 1 + static_cast<int>(seed % 25);
        const std::vector<int> numbers = itemsForSeed(items, seed);
        ASSERT_EQ(static_cast<int>(numbers.size()), items);
        for (const int number : numbers) {
            ++itemsAt[number];
        }
    }
    for (int number = 0; number < 225; ++number) {
        const bool isCentre = number == 112;
        // The allowance is four standard deviations.
        EXPECT_NEAR(itemsAt[number], isCentre ? 0 : 1300, isCentre ? 0 : 140) << number;
    }
}

TEST(Board, DrawsTheBorderOverAnItemThatIsNotFound) {
    EXPECT_EQ(litPart(flashlightBoard({{7, 6}, {6, 7}}), {7, 12}, {3, 9}),
              "@ +---+ @\n"
              "@ |   | @\n"
              "@ +---+ @\n");
}

TEST(Board, NeverDrawsTheBorderOverAFoundItem) {
    Board board = flashlightBoard({{6, 8}, {6, 9}, {7, 8}});
    board.pointFlashlightAt({6, 9});
    board.pointFlashlightAt({6, 8});
    board.pointFlashlightAt({7, 8});
    EXPECT_EQ(litPart(board, {7, 14}, {3, 9}),
              "@ +-X-X @\n"
              "@ | X | @\n"
              "@ +---+ @\n");
}

TEST(Board, DrawsTheBorderOverTheWall) {
    Board board = flashlightBoard({{3, 3}});
    board.pointFlashlightAt({14, 14});
    EXPECT_EQ(litPart(board, {14, 26}, {3, 9}),
              "@ +---+\n"
              "@ |   |\n"
              "# +---+\n");
}

TEST(Board, AlwaysShowsAFoundItemAndNeverAnUnfoundOne) {
    Random random(4);
    for (int round = 0; round < 2000; ++round) {
        Board board(25, random);
        std::string expected = repeat(".", 17 * 34);  // Where an X should be in the printed text.
        for (int jump = 0; jump < 10; ++jump) {
            const Position square{random.below(15), random.below(15)};
            board.pointFlashlightAt(square);
            if (board.at(square).value() == 'X') {
                const int index = (square.row + 1) * 34 + 2 * square.column + 2;
                expected[static_cast<std::size_t>(index)] = 'X';
            }
            std::string shown = litPart(board, {0, 0}, {17, 33});
            std::replace_if(
                shown.begin(), shown.end(), [](char symbol) { return symbol != 'X'; }, '.');
            ASSERT_EQ(shown, expected);
            ASSERT_EQ(board.foundCount(), countIn(expected, "X"));
        }
    }
}

TEST(Board, PrintsItsContentsWithoutHidingThem) {
    std::ostringstream out;
    flashlightBoard({{0, 1}}).printContents(out);
    const std::string wall = repeat("# ", 16) + "#\n";
    EXPECT_EQ(out.str(), wall + "#   X" + repeat(" ", 27) + "#\n" +
                             repeat("#" + repeat(" ", 31) + "#\n", 14) + wall);
}

TEST(Board, LightsOneSquareAtATime) {
    Board board = flashlightBoard({{0, 0}});
    EXPECT_TRUE(board.at({7, 7}).isLit());
    board.pointFlashlightAt({2, 3});
    EXPECT_EQ(board.flashlight(), (Position{2, 3}));
    EXPECT_TRUE(board.at({2, 3}).isLit());
    EXPECT_FALSE(board.at({7, 7}).isLit());
    EXPECT_THROW(board.pointFlashlightAt({15, 0}), std::out_of_range);
}

TEST(Board, ReadsAFileWithTwoDigitHeaders) {
    std::string text;
    for (int column = 0; column < 15; ++column) {
        text += "," + std::to_string(column);
    }
    for (int row = 0; row < 15; ++row) {
        text +=
            "\n" + std::to_string(row) + (row == 12 ? ",@,x" + repeat(",", 13) : repeat(",", 15));
    }
    const Board board(TextFile("board.csv", text));
    EXPECT_EQ(board.itemCount(), 1);
    EXPECT_EQ(board.at({12, 1}).value(), 'X');
}

TEST(Board, RefusesWrongNumbersOfItemsAndOneOnTheCentre) {
    EXPECT_EQ(inputErrorOf([] { flashlightBoard({}); }),
              "board.txt: the board has 0 items (X), but needs 1 to 25");
    const std::string crowded = repeat("XX" + repeat(".", 13) + "\n", 13) + repeat(",\n", 2);
    EXPECT_THAT(inputErrorOf([&] { return Board(TextFile("b", crowded)); }),
                HasSubstr("has 26 items"));
    EXPECT_THAT(inputErrorOf([] {
                    flashlightBoard({{7, 7}});
                }),
                StartsWith("board.txt, line 8: an item is on the centre"));
    Random random(0);
    EXPECT_THROW(Board(0, random), std::invalid_argument);
    EXPECT_THROW(Board(26, random), std::invalid_argument);
}

}  // namespace
}  // namespace gridgames
