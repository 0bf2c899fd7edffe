#include "core/internal/system/WindowsText.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

// As a virus scanner does. With FILE_SHARE_READ, others may read the file but not replace it.
HANDLE hold(const TempFile& file, DWORD sharing) {
    return CreateFileW(toWide(file.name()).c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING,
                       0, nullptr);
}

DWORD WINAPI letGoSoon(void* file) {
    Sleep(200);
    return static_cast<DWORD>(CloseHandle(file));
}

TEST(WindowsFiles, ASaveWaitsForAFileThatIsHeldForAMoment) {
    for (const DWORD sharing : {DWORD{0}, DWORD{FILE_SHARE_READ}}) {
        const TempFile file("Grid Games record\n");
        HANDLE held = hold(file, sharing);
        ASSERT_NE(held, INVALID_HANDLE_VALUE);
        HANDLE scanner = CreateThread(nullptr, 0, letGoSoon, held, 0, nullptr);
        EXPECT_EQ(runLava({"--seed=7", "--save", file.name()}, "q\n").err, "");
        WaitForSingleObject(scanner, INFINITE);
        CloseHandle(scanner);
        EXPECT_THAT(contentsOf(file.name()), EndsWith("end\n"));
    }
}

TEST(WindowsFiles, ASaveGivesUpOnAFileThatStaysHeld) {
    const TempFile file("Grid Games record\n");
    HANDLE held = hold(file, FILE_SHARE_READ);
    EXPECT_THAT(runLava({"--save", file.name()}).err, HasSubstr("cannot save to "));
    CloseHandle(held);
    EXPECT_EQ(contentsOf(file.name()), "Grid Games record\n");
}

}  // namespace
}  // namespace gridgames
