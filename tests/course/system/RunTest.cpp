#include "course/system/ProgramRun.h"

#include "core/internal/system/System.h"
#include "course/system/Crashes.h"
#include "course/system/Folders.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

constexpr Limits GENEROUS = {120, 100'000, 200'000'000};

Command misbehave(const std::string& how, const Workspace& folder, Limits limits = GENEROUS) {
    return {{MISBEHAVE, how}, folder.path(), {{"MISBEHAVE", "a value"}}, limits};
}

TEST(Running, NoShellSeesAnArgument) {
    const Workspace folder;
    const Finished run = course::Run(misbehave("a b; $HOME %PATH% 'c' &", folder)).finish();
    EXPECT_TRUE(run.succeeded());
    EXPECT_EQ(run.output, "a b; $HOME %PATH% 'c' &|a value");
}

TEST(Running, TheFolderGoesWithWhatTheProgramLeftInIt) {
    std::string path;
    {
        const Workspace folder;
        path = folder.path();
        course::Run(misbehave("litter", folder)).finish();
        EXPECT_EQ(contentsOf(folder.file("litter.txt")), "litter");
    }
    EXPECT_EQ(fileKind(path), FileKind::Missing);
}

TEST(Running, TellsAHangFromAFloodAndACrash) {
    const Workspace folder;
    EXPECT_EQ(
        course::Run(misbehave("hang", folder, {1, 1, GENEROUS.memoryBytes})).finish().exit.stop,
        Stop::GotStuck);
    EXPECT_EQ(course::Run(misbehave("flood", folder)).finish().exit.stop, Stop::Flooded);
    const Exit exit = course::Run(misbehave("abort", folder)).finish().exit;
    EXPECT_EQ(exit.stop, Stop::Crashed);
    EXPECT_EQ(exit.crash, ABORTED);
}

TEST(Running, TimeWithoutTheProcessorDoesNotCount) {
    const Workspace folder;
    EXPECT_TRUE(
        course::Run(misbehave("nap", folder, {1, 100, GENEROUS.memoryBytes})).finish().succeeded());
}

// Linux is the only system on which this limit has been seen to hold.
#ifdef __linux__
TEST(Running, LimitsMemory) {
    const Workspace folder;
    EXPECT_EQ(course::Run(misbehave("hog", folder)).finish().output, "refused");
}
#endif

TEST(Running, NamesAProgramThatIsNotThere) {
    const Workspace folder;
    try {
        const course::Run run({{"no-such-compiler"}, folder.path(), {}, GENEROUS});
        ADD_FAILURE() << "it started";
    } catch (const IoError& error) {
        EXPECT_THAT(error.what(), StartsWith("cannot start no-such-compiler: "));
    }
}

TEST(Folders, FindsEveryFileButNoHiddenTwin) {
    const Workspace folder;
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
    EXPECT_EQ(plainName("../a/./b/../../../c//d.h"), "c/d.h");
}

}  // namespace
}  // namespace course
