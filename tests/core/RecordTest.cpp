#include "core/Record.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string keptRecord(const std::string& name) {
    return contentsOf("records/version-1/" + name + ".txt");
}

std::string rewritten(const std::string& record, Game& game) {
    return writeRecord(readRecord(TextFile("r.txt", record), game));
}

std::string refusalOf(const std::string& record) {
    FlashlightGame game;
    return inputErrorOf([&] { readRecord(TextFile("r.txt", record), game); });
}

// These files must open in every later release. Never edit them.
TEST(Record, Version1RecordsOpenWhole) {
    const auto lava = newLavaGame();
    EXPECT_EQ(rewritten(keptRecord("escape_lava"), *lava), keptRecord("escape_lava"));
    EXPECT_EQ(lava->view().status, "4 Guesses left.\n");
    EXPECT_EQ(rewritten(keptRecord("escape_lava-puzzle"), *lava), keptRecord("escape_lava-puzzle"));
    EXPECT_THAT(lava->view().notes, EndsWith("5 4  Colder.\n"));

    FlashlightGame hunt;
    EXPECT_EQ(rewritten(keptRecord("flashlight_hunt"), hunt), keptRecord("flashlight_hunt"));
    EXPECT_EQ(hunt.view().status, "Flashlight: row 6, column 9 | Found: 2 of 4 | Turn: 3 of 9\n");
    EXPECT_EQ(rewritten(keptRecord("flashlight_hunt-puzzle"), hunt),
              keptRecord("flashlight_hunt-puzzle"));
    EXPECT_THAT(hunt.view().status, EndsWith("Found: 1 of 4 | Turn: 2 of 50 | Nearest X: 1\n"));
}

TEST(Record, ReadsTheSameAfterAnEditor) {
    const std::string record = keptRecord("flashlight_hunt");
    FlashlightGame game;
    for (const std::string& edited :
         {replaceAll(record, "\n", "\r\n"), replaceAll(record, "\n", "\r"),
          replaceAll(record, "\n", " \n\n"), "\xEF\xBB\xBF" + record, asUtf16(record, true),
          record.substr(0, record.size() - 1)}) {
        EXPECT_EQ(rewritten(edited, game), record);
    }
}

TEST(Record, IsRefusedWhenCutAtAnyByte) {
    const std::string record = keptRecord("flashlight_hunt");
    for (std::size_t size = record.find('\n'); size + 1 < record.size(); ++size) {
        EXPECT_THAT(refusalOf(record.substr(0, size)), HasSubstr("cut off")) << size;
    }
}

TEST(Record, EveryRefusalNamesItsCause) {
    struct Damage {
        std::string from;
        std::string to;
        std::string message;
    };
    const std::string record = keptRecord("flashlight_hunt");
    const std::vector<Damage> damages = {
        {record, "", "r.txt: the file is empty"},
        {"Grid Games", "Other", "r.txt: this is not a saved game"},
        {"flashlight_hunt", "escape_lava",
         "line 2: this is a record of escape_lava, not flashlight"},
        {"format: 1", "format: 2", "line 3: format version 2 needs a newer release"},
        {"format: 1", "format: one", "line 3: expected"},
        {"classic", "hard", "line 4: the mode must be classic or puzzle"},
        {"mode: classic\n", "", "line 4: expected 'mode:'"},
        {"items: 4", "items: 5", "line 5: 'items: 5' does not fit"},
        {"items: 4\n", "", "the line 'items:' is missing"},
        {"turns: 9", "turns: 51",
         "line 6: expected a name, a colon and a whole number from 1 to 50"},
        {"turns: 9\n", "", "the line 'turns:' is missing"},
        {"turns: 9", "turns: 9\nturns: 8", "line 7: 'turns: 8' does not fit"},
        {"turns: 9", "turns: 9\nlives: 3", "line 7: 'lives: 3' does not fit"},
        {"turns: 9", "turns: 2", "line 26: illegal move: the game is already over"},
        {"board:\nX", "board:\nQ", "line 8: unknown symbol 'Q'"},
        {"moves:\n", "", "the line 'moves:' is missing"},
        {"moves:\nd", "moves:\nx", "line 24: illegal move"},
        {"moves:\nd", "moves:\ndd", "line 24: illegal move"},
        {"moves:\n", "moves:\n" + repeat("w\n", 8),
         "line 31: illegal move: it would change nothing"},
        {"undos: 1", "undos: -1", "line 27: expected"},
        {"end\n", "d\nend\n", "line 29: nothing but the last line"},
        {"end\n", "end\nd\n", "its last line is not 'end'"},
    };
    for (const Damage& damage : damages) {
        EXPECT_THAT(refusalOf(replaceAll(record, damage.from, damage.to)),
                    HasSubstr(damage.message));
    }
}

TEST(Record, APuzzleNeedsAParWithinItsLimit) {
    const std::string record = keptRecord("flashlight_hunt-puzzle");
    EXPECT_THAT(refusalOf(replaceAll(record, "par: 40\n", "")), HasSubstr("'par:' is missing"));
    EXPECT_THAT(refusalOf(replaceAll(record, "par: 40", "par: 51")), HasSubstr("does not fit"));
}

}  // namespace
}  // namespace gridgames
