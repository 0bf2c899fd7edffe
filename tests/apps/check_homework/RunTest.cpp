#include "check_homework/run/Run.h"

#include "check_homework/run/Conversation.h"
#include "check_homework/run/Crashes.h"
#include "check_homework/run/Folders.h"
#include "core/internal/system/System.h"
#include "support/Helpers.h"

namespace checker {
namespace {

using namespace gridgames;

constexpr Limits GENEROUS = {120, 100'000, 200'000'000};

Command misbehave(const std::string& how, const Workspace& folder, Limits limits = GENEROUS) {
    return {{MISBEHAVE, how}, folder.path(), {{"MISBEHAVE", "a value"}}, limits};
}

TEST(Running, NoShellSeesAnArgument) {
    const Workspace folder;
    checker::Run run(misbehave("a b; $HOME %PATH% 'c' &", folder));
    EXPECT_EQ(run.finish(), Stop::Ended);
    EXPECT_EQ(run.takeOutput(), "a b; $HOME %PATH% 'c' &|a value");
}

TEST(Running, TheFolderGoesWithWhatTheProgramLeftInIt) {
    std::string path;
    {
        const Workspace folder;
        path = folder.path();
        checker::Run(misbehave("litter", folder)).finish();
        EXPECT_EQ(contentsOf(folder.file("litter.txt")), "litter");
    }
    EXPECT_EQ(fileKind(path), FileKind::Missing);
}

TEST(Running, TellsAHangFromAFloodAndACrash) {
    const Workspace folder;
    EXPECT_EQ(checker::Run(misbehave("hang", folder, {1, 1, GENEROUS.memoryBytes})).finish(),
              Stop::GotStuck);
    EXPECT_EQ(checker::Run(misbehave("flood", folder)).finish(), Stop::Flooded);
    checker::Run run(misbehave("abort", folder));
    EXPECT_EQ(run.finish(), Stop::Crashed);
    EXPECT_EQ(run.exit().crash, ABORTED);
}

// Linux is the only system on which this limit has been seen to hold.
#ifdef __linux__
TEST(Running, LimitsMemory) {
    const Workspace folder;
    checker::Run run(misbehave("hog", folder));
    run.finish();
    EXPECT_EQ(run.takeOutput(), "refused");
}
#endif

TEST(Running, NamesAProgramThatIsNotThere) {
    const Workspace folder;
    try {
        const checker::Run run({{"no-such-compiler"}, folder.path(), {}, GENEROUS});
        ADD_FAILURE() << "it started";
    } catch (const IoError& error) {
        EXPECT_THAT(error.what(), StartsWith("cannot start no-such-compiler: "));
    }
}

TEST(Conversation, GivesEachGuessItsOwnReply) {
    const Workspace folder;
    const Transcript transcript = converse(misbehave("add", folder), "", {"1 2\n", "30\n40\n"});
    EXPECT_EQ(transcript.opening, "first? ");
    EXPECT_THAT(transcript.replies, ElementsAre("3, next? ", "70, next? "));
    EXPECT_EQ(transcript.stop, Stop::TookInput);
}

TEST(Conversation, EndsWhenTheProgramDoesWhateverItsExitStatus) {
    const Workspace folder;
    const Transcript transcript = converse(misbehave("add", folder), "", {"-1 0\n", "1 2\n"});
    EXPECT_THAT(transcript.replies, ElementsAre("bye"));
    EXPECT_EQ(transcript.stop, Stop::Ended);
}

TEST(Folders, FindsEverySourceButNoHiddenTwin) {
    const Workspace folder;
    makeFolder(folder.file("Zoë Ñ"));
    makeFolder(folder.file("__MACOSX"));
    for (const char* name :
         {"b.CPP", "a b.cpp", "._a b.cpp", "a.cpp.txt", "cpp", "Zoë Ñ/hw.cpp", "__MACOSX/b.cpp"}) {
        replaceFile(folder.file(name), "");
    }
    EXPECT_THAT(filesUnder(folder.path(), {".cpp"}),
                ElementsAre("Zoë Ñ/hw.cpp", "a b.cpp", "b.CPP"));
}

}  // namespace
}  // namespace checker
