#include "console/control/Files.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

class Files : public ::testing::Test {
protected:
    std::string saveTo(const std::string& fileName) {
        return saveMatch(match_, fileName).value_or("saved");
    }

    std::unique_ptr<Game> game_ = lavaGame(SAMPLE_BOARD);
    Match match_{*game_};
};

TEST_F(Files, RefusesAMissingFileAFolderAndMoreThanOneMebibyte) {
    EXPECT_THAT(inputErrorOf([] { readTextFile("absent.txt"); }),
                StartsWith("absent.txt: No such file"));
    EXPECT_EQ(inputErrorOf([] { readTextFile("."); }), ".: this is a folder, not a file");
    const TempFile largest(repeat("#", 1024 * 1024));
    EXPECT_EQ(readTextFile(largest.name()).lines().size(), 1U);
    const TempFile tooLarge(repeat("#", 1024 * 1024 + 1));
    EXPECT_THAT(inputErrorOf([&] { readTextFile(tooLarge.name()); }), HasSubstr("limit of 1 MiB"));
}

TEST_F(Files, NeverOverwritesWhatIsNotARecord) {
    for (const std::string& contents : {std::string("int main() {}\n"), std::string(),
                                        std::string("\0\1", 2), std::string(SAMPLE_BOARD)}) {
        const TempFile file(contents);
        EXPECT_THAT(saveTo(file.name()), HasSubstr("is not a saved game"));
        EXPECT_EQ(contentsOf(file.name()), contents);
    }
    EXPECT_THAT(saveTo("."), HasSubstr("it is a folder"));
    EXPECT_THAT(saveTo(std::string("a\0b", 3)), HasSubstr("zero byte"));
}

TEST_F(Files, OverwritesARecordEvenAfterAnEditor) {
    const TempFile file(asUtf16("Grid Games record\r\ngame: escape_lava\r\n", true));
    EXPECT_EQ(saveTo(file.name()), "saved");
    EXPECT_THAT(contentsOf(file.name()), EndsWith("end\n"));
}

}  // namespace
}  // namespace gridgames
