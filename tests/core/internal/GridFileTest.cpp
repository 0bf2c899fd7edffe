#include "core/internal/GridFile.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

// Reads a grid of 3 by 3, and gives its rows joined by slashes.
std::string gridIn(const std::string& text) {
    std::string rows;
    for (const Line& row : readGrid(TextFile("b.txt", text), {{3, 3}, "X.", "RE"})) {
        rows += row.text + "/";
    }
    return rows;
}

TEST(GridFile, EveryFormGivesTheSameBoard) {
    const std::vector<std::string> forms = {
        "XER\nXXX\nRXX",
        ".ER\n...\nR..\n",
        "x e r\nx x x\nr x x\n",
        "  0 1 2\n0 X E R\n1 X X X\n2 R X X\n",
        "0 1 2\nX E R\nX X X\nR X X\n",
        " 012\n0XER\n1XXX\n2RXX\n",
        "X,E,R\nX,X,X\nR,X,X\n",
        "X; E; R\nX; X; X\nR; X; X\n",
        "X\tE\tR\nX\tX\tX\nR\tX\tX\n",
        ",E,R\n,,\nR,,\n",
        ";E;R\n;\nR;;\n",
        "\tE\tR\n\t\t\nR\t\t\n",
        ",0,1,2\n0,,E,R\n1,,,\n2,R,,\n",
        "0 X,E,R\n1 X,,\n2 R,,\n",
        "0\tX E R\n1\tX X X\n2\tR X X\n",
        "\tX E R\nX X X\t\nR,X,X,\n",
        "\"0\",\"\",\"E\",\"R\"\n\"1\",\"\",\"\",\"\"\n\"2\",\"R\",\"\",\"\"\n",
        "\nXER\n\n   \nXXX\n\nRXX\n\n",
        "{HIDDEN BOARD}\nRound 2, by Zoë,,\n\n0 1 2\nXER\nXXX\nRXX\n",
        "# a comment\nXER # EEE\n\t# indented\n,,# empty\nR,,,# its own cell\n",
        "X\u00A0E\u00A0R\nXXX\nRXX\n",
        "XER\r\nXXX\r\nRXX\r\n",
        "XER\rXXX\rRXX\r",
        "XER\nXXX\nRXX\n\f\n\x1A",
        "\xEF\xBB\xBFXER\nXXX\nRXX\n",
        asUtf16("XER\r\nXXX\r\nRXX\r\n", true),
        asUtf16("XER\nXXX\nRXX", false),
    };
    for (const std::string& form : forms) {
        EXPECT_EQ(gridIn(form), "XER/XXX/RXX/") << form;
    }
}

TEST(GridFile, EveryRefusalNamesItsCause) {
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"", "b.txt: the board has 0 rows, but needs 3"},
        {"XER\n", "b.txt: the board has 1 row, but needs 3"},
        {"XER\nXXX\nRXX\n\nXXX\n", "b.txt, line 5: the board has more than 3 rows"},
        {"XER\nXXX\nRXX\n,,\n", "b.txt, line 4: the board has more than 3 rows (commas, "},
        {"XER\nXX\nRXX\n", "b.txt, line 2: this row has 2 cells, but needs 3"},
        {"XER\r\nXXX\r\nRXXX\r\n", "b.txt, line 3: this row has 4 cells, but needs 3"},
        {",,E,\nXXX\nRXX\n", "b.txt, line 1: this row has 4 cells, but needs 3"},
        {"XER\n,R,X,X\nRXX\n", "b.txt, line 2: this row has 4 cells, but needs 3"},
        {"EOO\nXXX\nRXX\n",
         "b.txt: the board has 2 rows, but needs 3 (line 1 was read as a title)"},
        {"XEQ\nXXX\nRXX\n", "b.txt, line 1: unknown symbol 'Q'"},
        {"XéR\nXXX\nRXX\n", "b.txt, line 1: unknown symbol 'é'"},
        {"XER\nA title\nXXX\nRXX\n", "b.txt, line 2: unknown symbol 'A'"},
        {"XER\nX1X\nRXX\n", "b.txt, line 2: unknown symbol '1'"},
        {"1 XER\n2 XXX\n3 RXX\n", "b.txt, line 1: expected row number 0"},
        {"0 XER\n2 RXX\n1 XXX\n", "b.txt, line 2: expected row number 1"},
        {"0 1 2 3\nXER\nXXX\nRXX\n", "b.txt, line 1: the column header must count from 0 to 2"},
    };
    for (const auto& refusal : refusals) {
        EXPECT_THAT(inputErrorOf([&] { gridIn(refusal.first); }), StartsWith(refusal.second));
    }
}

}  // namespace
}  // namespace gridgames
