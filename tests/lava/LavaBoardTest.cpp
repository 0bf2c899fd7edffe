#include "lava/LavaBoard.h"

#include <array>

#include <sstream>

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string hiddenOf(const LavaBoard& board) {
    std::ostringstream out;
    board.printHidden(out);
    return out.str();
}

std::string visibleOf(const LavaBoard& board) {
    std::ostringstream out;
    board.printVisible(out);
    return out.str();
}

std::string tilesForSeed(Mode mode, std::uint32_t seed) {
    Random random(seed);
    const LavaBoard board(mode, random);
    std::string tiles;
    for (int tile = 0; tile < 50; ++tile) {
        tiles += board.hiddenAt({tile / 5, tile % 5});
    }
    return tiles;
}

// Seeds are promised for good. Never change these boards.
TEST(LavaBoard, SeedsArePinned) {
    EXPECT_EQ(tilesForSeed(Mode::Classic, 0), "XXRXXXEEXXRXXXXXXEXXXRRXRXXXXRXRXRRXXRXEXXXXEXXXXX");
    EXPECT_EQ(tilesForSeed(Mode::Classic, 7), "RXXRXEXEXXXXXXXERRREXXXXXXXEXXXXXXXXRXXXXRRXXXXRRX");
    EXPECT_EQ(tilesForSeed(Mode::Classic, 4294967295),
              "XXXXXRREXXXXEXXRXRXXEEXXXXXRXRRXXXXRXXRXRXXXXXEXXX");
    EXPECT_EQ(tilesForSeed(Mode::Puzzle, 0), "XXXXXRRXXRXXXXEXXRXXXRXXXXXXXRXRXRXXXRXRXXXXXXXXXX");
    EXPECT_EQ(tilesForSeed(Mode::Puzzle, 7), "XXRXRXRXXXXXXXXEXRRRXXXXXXXRXXXXXXXXXXXXXRXXXXXRRX");
}

TEST(LavaBoard, HasTenRocksAndFiveExitsWithEveryTileEquallyLikely) {
    int exitsAt[50] = {};
    int rocksAt[50] = {};
    for (std::uint32_t seed = 0; seed < 20000; ++seed) {
        const std::string tiles = tilesForSeed(Mode::Classic, seed);
        ASSERT_EQ(countIn(tiles, "R"), 10);
        ASSERT_EQ(countIn(tiles, "E"), 5);
        for (std::size_t tile = 0; tile < 50; ++tile) {
            exitsAt[tile] += tiles[tile] == 'E' ? 1 : 0;
            rocksAt[tile] += tiles[tile] == 'R' ? 1 : 0;
        }
    }
    for (int tile = 0; tile < 50; ++tile) {
        EXPECT_NEAR(exitsAt[tile], 2000, 170) << tile;  // Four standard deviations.
        EXPECT_NEAR(rocksAt[tile], 4000, 226) << tile;
    }
}

TEST(LavaBoard, APuzzleHasTenRocksAndOneExitInRowsZeroToFive) {
    std::array<int, 50> exitsAt = {};
    for (std::uint32_t seed = 0; seed < 15000; ++seed) {
        const std::string tiles = tilesForSeed(Mode::Puzzle, seed);
        ASSERT_EQ(countIn(tiles, "R"), 10);
        ASSERT_EQ(countIn(tiles, "E"), 1);
        ++exitsAt.at(tiles.find('E'));
    }
    for (std::size_t tile = 0; tile < 50; ++tile) {
        EXPECT_NEAR(exitsAt[tile], tile < 30 ? 500 : 0, tile < 30 ? 88 : 0) << tile;
    }
}

TEST(LavaBoard, PrintsWithHeadersAndShowsOnlyWhatWasRevealed) {
    LavaBoard board = lavaBoard(SAMPLE_BOARD);
    EXPECT_THAT(hiddenOf(board), StartsWith("  0 1 2 3 4\n0 X E R X X\n1 X E R X X\n"));
    EXPECT_EQ(countIn(visibleOf(board), "X"), 50);
    board.reveal({0, 2});
    EXPECT_THAT(visibleOf(board), StartsWith("  0 1 2 3 4\n0 X X R X X\n1 X X X X X\n"));
}

TEST(LavaBoard, LavaFloodsBothGridsFromTheBottomAndStopsAtTheTop) {
    LavaBoard board = lavaBoard(SAMPLE_BOARD);
    board.raiseLava();
    board.raiseLava();
    EXPECT_THAT(hiddenOf(board), EndsWith("7 R R X X X\n8 L L L L L\n9 L L L L L\n"));
    EXPECT_THAT(visibleOf(board), EndsWith("7 X X X X X\n8 L L L L L\n9 L L L L L\n"));
    for (int rise = 0; rise < 20; ++rise) {
        board.raiseLava();
    }
    EXPECT_EQ(board.dryRows(), 0);
    EXPECT_EQ(countIn(hiddenOf(board), "L"), 50);
}

TEST(LavaBoard, RefusesTilesOutside) {
    LavaBoard board = lavaBoard(SAMPLE_BOARD);
    EXPECT_THROW(board.hiddenAt({10, 0}), std::out_of_range);
    EXPECT_THROW(board.reveal({0, -1}), std::out_of_range);
}

TEST(LavaBoard, ReadsWhatItPrints) {
    const std::string printed = hiddenOf(lavaBoard(SAMPLE_BOARD));
    EXPECT_EQ(hiddenOf(lavaBoard("{HIDDEN BOARD}\n" + printed)), printed);
}

TEST(LavaBoard, RefusesExitsThatDoNotSuitTheMode) {
    EXPECT_EQ(inputErrorOf([] { lavaBoard(lavaBoardText({})); }),
              "board.txt: the board has no exit (E). A game shows its exits only in its last grid");
    EXPECT_EQ(inputErrorOf([] { lavaBoard(SAMPLE_BOARD, Mode::Puzzle); }),
              "board.txt, line 2: a second exit, but a puzzle has exactly one exit");
    EXPECT_EQ(inputErrorOf([] {
                  lavaBoard(lavaBoardText({{6, 0}}), Mode::Puzzle);
              }),
              "board.txt, line 7: the exit of a puzzle must be in rows 0 to 5");
}

}  // namespace
}  // namespace gridgames
