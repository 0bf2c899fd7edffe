#include "course/system/ProgramRun.h"

#include "core/internal/system/System.h"
#include "course/system/Crashes.h"
#include "course/system/FilesAndFolders.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

constexpr Limits GENEROUS = {120, 100'000, 200'000'000};

Command misbehave(const std::string& how, const TempFolder& folder, Limits limits = GENEROUS) {
    return {{MISBEHAVE, how}, folder.path(), {{"MISBEHAVE", "a value"}}, limits};
}

TEST(Running, NoShellSeesAnArgument) {
    const TempFolder folder;
    const RunResult run = course::ProgramRun(misbehave("a b; $HOME %PATH% 'c' &", folder)).finish();
    EXPECT_TRUE(run.succeeded());
    EXPECT_EQ(run.output, "a b; $HOME %PATH% 'c' &|a value");
}

TEST(Running, TheFolderGoesWithWhatTheProgramLeftInIt) {
    std::string path;
    {
        const TempFolder folder;
        path = folder.path();
        course::ProgramRun(misbehave("litter", folder)).finish();
        EXPECT_EQ(contentsOf(folder.file("litter.txt")), "litter");
    }
    EXPECT_EQ(fileKind(path), FileKind::Missing);
}

TEST(Running, TellsAHangFromAFloodAndACrash) {
    const TempFolder folder;
    EXPECT_EQ(course::ProgramRun(misbehave("hang", folder, {1, 1, GENEROUS.memoryBytes}))
                  .finish()
                  .exit.stop,
              Stop::TimedOut);
    EXPECT_EQ(course::ProgramRun(misbehave("flood", folder)).finish().exit.stop,
              Stop::TooMuchOutput);
    const Exit exit = course::ProgramRun(misbehave("abort", folder)).finish().exit;
    EXPECT_EQ(exit.stop, Stop::Crashed);
    EXPECT_EQ(exit.crash, ABORTED);
}

TEST(Running, TimeWithoutTheProcessorDoesNotCount) {
    const TempFolder folder;
    EXPECT_TRUE(course::ProgramRun(misbehave("nap", folder, {1, 100, GENEROUS.memoryBytes}))
                    .finish()
                    .succeeded());
}

// Linux is the only system on which this limit has been seen to hold.
#ifdef __linux__
TEST(Running, LimitsMemory) {
    const TempFolder folder;
    EXPECT_EQ(course::ProgramRun(misbehave("hog", folder)).finish().output, "refused");
}
#endif

TEST(Running, NamesAProgramThatIsNotThere) {
    const TempFolder folder;
    try {
        const course::ProgramRun run({{"no-such-compiler"}, folder.path(), {}, GENEROUS});
        ADD_FAILURE() << "it started";
    } catch (const IoError& error) {
        EXPECT_THAT(error.what(), StartsWith("cannot start no-such-compiler: "));
    }
}

TEST(Folders, FindsEveryFileButNoHiddenTwin) {
    const TempFolder folder;
    makeFolder(folder.file("Zoë Ñ"));
    makeFolder(folder.file("__MACOSX"));
    for (const char* name :
         {"b.CPP", "a b.cpp", "._a b.cpp", "a.cpp.txt", "cpp", "Zoë Ñ/hw.cpp", "__MACOSX/b.cpp"}) {
        replaceFile(folder.file(name), "");
    }
    EXPECT_THAT(filesUnder(folder.path()),
                ElementsAre("Zoë Ñ/hw.cpp", "a b.cpp", "a.cpp.txt", "b.CPP", "cpp"));
}

TEST(Folders, NoNameLeadsUpwards) {
    EXPECT_EQ(normalPath("../a/./b/../../../c//d.h"), "c/d.h");
}

}  // namespace
}  // namespace course
