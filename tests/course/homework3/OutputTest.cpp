#include "course/homework3/play/output/Output.h"

#include "core/internal/Text.h"
#include "support/Helpers.h"

namespace course::homework3 {
namespace {

using namespace gridgames;

std::vector<std::string> sampleRows() {
    return split(SAMPLE_BOARD, "\n");
}

// The sample's board. In the pattern of a row, # is its number and each _ is a tile.
std::string drawn(const std::string& header, const std::string& pattern) {
    std::string text = header;
    int number = 0;
    for (const std::string& row : sampleRows()) {
        std::size_t tile = 0;
        for (const char mark : replaceAll(pattern, "#", std::to_string(number++))) {
            text += mark == '_' ? row[tile++ % row.size()] : mark;
        }
    }
    return text;
}

std::string plain() {
    return drawn("  0 1 2 3 4\n", "# _ _ _ _ _\n");
}

Output outputOf(const std::string& text) {
    Layout layout;
    return readOutput(text, layout);
}

TEST(Output, ReadsAGridHoweverItIsDecorated) {
    for (const std::string& text :
         {plain(), drawn(" 01234\r\n", "#_____\r\n\r\n"),
          drawn("\t0\t1\t2\t3\t4\n", "#:\t_\t_\t_\t_\t_\n"),
          drawn("Map:  0   1   2   3   4\n", "Row # | _ | _ | _ | _ | _ |\n------+---+\n"),
          drawn("╔0═1═2═3═4╗\n", "#║_│_│_│_│_║\n"),
          drawn("   x0 x1 x2 x3 x4\n", "R# _  _  _  _  _\n"),
          drawn("y = 0 1 2 3 4\n", "x=# _ _ _ _ _ #\n"),
          drawn("  0 1 2 3 4  Left: 5\n", "# _ _ _ _ _\n") + "10 Guesses left.\n",
          drawn("[0][1][2][3][4]\n", "[#][_][_][_][_][_]\n"),
          drawn("\x1B[2J\x1B[H0 1 2 3 4\n", "# \x1B[1;31m_\x1B[0m _ _ _ _   R = rock\n"),
          drawn("", "# _ _ _ _ _\n") + "  0 1 2 3 4\n"}) {
        const Output output = outputOf("Welcome!\n" + text + "Your guess: ");
        ASSERT_EQ(output.grids.size(), 1U) << text;
        EXPECT_EQ(output.grids[0].rows, sampleRows()) << text;
        EXPECT_TRUE(output.grids[0].hasHeaders) << text;
    }
}

TEST(Output, MissesEitherKindOfHeader) {
    for (const std::string& text :
         {drawn("", "# _ _ _ _ _\n"), drawn("0 1 2 3 4\n", "_ _ _ _ _\n"),
          drawn("  1 2 3 4 5\n", "# _ _ _ _ _\n"), drawn("  0 1 2 3 4 5\n", "# _ _ _ _ _\n")}) {
        const Output output = outputOf(text);
        ASSERT_EQ(output.grids.size(), 1U) << text;
        EXPECT_FALSE(output.grids[0].hasHeaders) << text;
    }
}

TEST(Output, TellsTwoGridsApart) {
    EXPECT_EQ(outputOf(plain() + plain()).grids.size(), 2U);
    EXPECT_EQ(outputOf(repeat(SAMPLE_BOARD, 2)).grids.size(), 2U);
    EXPECT_EQ(outputOf(drawn("", "# _____   # _____\n")).grids.size(), 2U);
}

TEST(Output, KeepsThePlaceOfAStudentsOwnMark) {
    for (const char* row : {"6 X O X X X", "6 X . X X X", "6 X   X X X"}) {
        const Output output = outputOf(replaceAll(plain(), "6 X X X X X", row));
        ASSERT_EQ(output.grids.size(), 1U) << row;
        EXPECT_EQ(output.grids[0].rows[6], "X?XXX");
    }
}

TEST(Output, FitsAGridThatIsARowOrAColumnOut) {
    for (const std::string& text : {replaceAll(plain(), "9 X X X X X\n", ""),
                                    drawn("", "# _ _ _ _ _ _\n"), plain() + "10 \1 \5 a \2 \2\n"}) {
        const Output output = outputOf(text);
        ASSERT_EQ(output.grids.size(), 1U) << text;
        EXPECT_TRUE(output.grids[0].isMisshapen) << text;
        EXPECT_EQ(output.grids[0].rows[0], sampleRows()[0]) << text;
        EXPECT_EQ(output.misshapen.size(), 1U) << text;
    }
}

TEST(Output, ReadsABoardWithBlanksForItsEmptyTiles) {
    for (const char* blank : {" ", "."}) {
        const Output output = outputOf(replaceAll(plain(), "X", blank));
        ASSERT_EQ(output.grids.size(), 1U) << blank;
        EXPECT_TRUE(output.grids[0].hasBlanks);
        EXPECT_EQ(output.grids[0].rows, sampleRows());
    }
}

TEST(Output, ComparesMessagesWithoutTheirNumbers) {
    EXPECT_THAT(outputOf("A Rock at (3, 4)!\n" + plain() + "9 left.\n¡Sí!\n:)").messages,
                ElementsAre(":)", "arockat", "left", "¡sí"));
}

TEST(Output, TakesNoLegendBesideARowForAMessage) {
    const std::string grid = drawn("  0 1 2 3 4\n", "# _ _ _ _ _   R = rock\n");
    EXPECT_EQ(outputOf("Nothing here.\n" + grid + "9 left.").messageText,
              "Nothing here.\n9 left.\n");
}

}  // namespace
}  // namespace course::homework3
