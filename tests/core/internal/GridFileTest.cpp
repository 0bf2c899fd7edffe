#include "core/internal/GridFile.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

// Reads a grid of 3 by 3, and gives its rows joined by slashes, and then any doubt.
std::string gridIn(const std::string& text) {
    std::string rows;
    const Grid grid = readGrid(TextFile("b.txt", text), {{3, 3}, "X.", "RE", "L"});
    for (const Line& row : grid.rows) {
        rows += row.text + "/";
    }
    return rows + grid.doubt;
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

TEST(GridFile, FindsTheGridAmongWhatSurroundsIt) {
    const std::vector<std::string> forms = {
        // Blank rows.
        "Mine,,\n,,\nX,E,R\nX,X,X\nR,X,X\n",
        "Mine,,,\n,,,\n,0,1,2\n0,,E,R\n1,,,\n2,R,,\n",
        ",,\nMine,,\n,,\n,,\n,E,R\n,,\nR,,\n,,\n",
        "0,1,2\n,E,R\n,,\nR,,\n,,\n",
        "\t\nXER\n\t\nXXX\n,,\nRXX\n\t\n",
        "0,,E,R\n,,,\n1,,,\n,,,\n2,R,,\n",
        ",E,R\n\t\n,,\nR,,\n",
        // Blank columns.
        ",X,E,R\n,X,X,X\n,R,X,X\n",
        ",,,E,R,\n,,,,,\n,,R,,,\n",
        ",E,R,\n,,,\nR,,,\n",
        "\t\tE\tR\n\tX\tX\tX\n\tR\t\t\n",
        ",,0,1,2,\n,0,,E,R,\n,1,,,,\n,2,R,,,\n",
        // Remarks.
        ",E,R,\n,,,# none\nR,,,\n",
        ",E,R,,E marks the exit\n,,,,nothing\nR,,,,\n",
        "X E R   Exit here\nX X X\nR X X <- rock\n",
        "\tX E R # a, b\n\tX X X\n\tR X X\n",
        "# Board\n\n```text\nXER\nXXX\nRXX\n```\nBy Zoë.\n",
        "You WON!\n\n  0 1 2\n0 X E R\n1 X X X\n\f2 R X X\nHints used: 1\n",
    };
    for (const std::string& form : forms) {
        EXPECT_EQ(gridIn(form), "XER/XXX/RXX/") << form;
    }
    EXPECT_EQ(gridIn(",0,1,2,\n,,E,,\n,,,,\n,,R,,\n"), "XEX/XXX/XRX/") << "the header settles it";
    EXPECT_EQ(gridIn(",,\n,E,\n,,\n"), "XXX/XEX/XXX/");
}

TEST(GridFile, SaysHowADoubtfulFileWasRead) {
    const std::vector<std::pair<std::string, std::string>> doubts = {
        {"Mine,,\n,,\n,E,\nR,,\n", "XXX/XEX/RXX/b.txt, line 2: this blank line was taken as row 0"},
        {",,\n,,\n,E,\nR,,\n", "XXX/XEX/RXX/b.txt, line 2: this blank line was taken as row 0"},
        {",,,Mine\n,E,,\nR,,,\n", "XXX/XEX/RXX/b.txt, line 1: this blank line was taken as row 0"},
        {"XER\n\t\nRXX\n", "XER/XXX/RXX/b.txt, line 2: this blank line was taken as row 1"},
        {"R,,,rock\n,E,\n,,\n,,\n", "XEX/XXX/XXX/b.txt, line 1: this was taken as a title"},
    };
    for (const auto& [text, reading] : doubts) {
        EXPECT_THAT(gridIn(text),
                    AllOf(StartsWith(reading), EndsWith("numbers, from 0, settle it")));
    }
}

TEST(GridFile, EveryRefusalNamesItsCause) {
    const std::vector<std::pair<std::string, std::string>> refusals = {
        {"", "b.txt: the board has 0 rows, but needs 3"},
        {"XER\n", "b.txt: the board has 1 row, but needs 3"},
        {"XER\nXXX\nRXX\n\nXXX\n", "b.txt, line 5: the board has more than 3 rows"},
        {",,\n,E,\n,,\n,,\n", "b.txt, line 4: the board has more than 3 rows (blank ones count"},
        {",E,\n,,\n,,\nR,,\n", "b.txt, line 4: the board has more than 3 rows (blank ones count"},
        {"E,\n,\n", "b.txt, line 1: this row has 2 cells, but needs 3. Spreadsheets drop empty"},
        {"E,,\n,,\n", "b.txt: the board has 2 rows, but needs 3. Spreadsheets drop empty"},
        {"XER\nXXX\nROO\n",
         "b.txt: the board has 2 rows, but needs 3 (line 3 was read as a remark"},
        {"0 XER\n1 XXX\n2 LLL\n", "b.txt, line 3: unknown symbol 'L' (the symbols are X.RE). In a"},
        {"012\nXXX\nXXX\nXXX\nYou WON!\n012\nXER\n", "b.txt, line 6: a second grid starts here"},
        {"XER\ntop,X,X,X\nRXX\n",
         "b.txt, line 2: unknown symbol 't' (the symbols are X.RE). If it"},
        {"XER\nX X X O\nRXX\n", "b.txt, line 2: unknown symbol 'O'"},
        {"XER\nXX\nRXX\n", "b.txt, line 2: this row has 2 cells, but needs 3"},
        {"XER\r\nXXX\r\nRXXX\r\n", "b.txt, line 3: this row has 4 cells, but needs 3"},
        {",,E,\n,,,\n,R,,\n", "b.txt, line 1: this row has 4 cells, but needs 3 (blank ones"},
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
