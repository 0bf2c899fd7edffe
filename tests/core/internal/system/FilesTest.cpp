#include "core/internal/system/Files.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Files, RefusesAMissingFileAFolderAndMoreThanOneMebibyte) {
    EXPECT_THAT(inputErrorOf([] { readTextFile("absent.txt"); }),
                StartsWith("absent.txt: No such file"));
    EXPECT_EQ(inputErrorOf([] { readTextFile("."); }), ".: this is a folder, not a file");
    const TempFile largest(repeat("#", 1024 * 1024));
    EXPECT_EQ(readTextFile(largest.name()).lines().size(), 1U);
    const TempFile tooLarge(repeat("#", 1024 * 1024 + 1));
    EXPECT_THAT(inputErrorOf([&] { readTextFile(tooLarge.name()); }), HasSubstr("limit of 1 MiB"));
}

}  // namespace
}  // namespace gridgames
