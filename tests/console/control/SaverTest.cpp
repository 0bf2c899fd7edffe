#include "console/control/Saver.h"

#include "core/internal/system/System.h"
#include "support/Live.h"

namespace gridgames {
namespace {

class Saving : public ::testing::Test {
protected:
    // Gives the note or the error of a save by a run that has seen no file before.
    std::string saveTo(const std::string& fileName) {
        try {
            return Saver().save(match_, fileName);
        } catch (const IoError& error) {
            return error.what();
        }
    }

    // Plays with --save, and gives the record.
    std::string playAndSave(const std::string& input) {
        runLava({"--seed=7", "--save", file_.name()}, input);
        return contentsOf(file_.name());
    }

    std::unique_ptr<Game> game_ = lavaGame(SAMPLE_BOARD);
    Match match_{*game_};
    TempFile file_;
    std::string backup_ = file_.name() + ".bak";
};

TEST_F(Saving, NeverOverwritesWhatIsNotARecord) {
    for (const std::string& contents : {std::string("int main() {}\n"), std::string(),
                                        std::string("\0\1", 2), std::string(SAMPLE_BOARD)}) {
        const TempFile file(contents);
        EXPECT_THAT(saveTo(file.name()), HasSubstr("is not a saved game"));
        EXPECT_EQ(contentsOf(file.name()), contents);
    }
    EXPECT_THAT(saveTo("."), HasSubstr("it is a folder"));
    EXPECT_THAT(saveTo(std::string("a\0b", 3)), HasSubstr("zero byte"));
}

TEST_F(Saving, OverwritesARecordEvenAfterAnEditor) {
    const TempFile file(asUtf16("Grid Games record\r\ngame: escape_lava\r\n", true));
    EXPECT_EQ(saveTo(file.name()), "");
    EXPECT_THAT(contentsOf(file.name()), EndsWith("end\n"));
}

TEST_F(Saving, ASecondRunKeepsTheFirstGameAndSaysHowToResumeIt) {
    const std::string first = playAndSave("9 4\n");
    const RunResult second = runLava({"--seed=7", "--save", file_.name()}, "q\n");
    EXPECT_EQ(second.err, "The game that was in " + file_.name() + " is now in " + backup_ +
                              ".\nTo resume it: escape_lava --load \"" + backup_ + "\"\n");
    EXPECT_EQ(second.out, runLava({"--seed=7"}, "q\n").out);
    EXPECT_THAT(contentsOf(file_.name()), HasSubstr("moves:\nundos"));
    EXPECT_EQ(contentsOf(backup_), first);

    playAndSave("8 4\n");
    EXPECT_EQ(contentsOf(backup_ + "2"), "(no such file)") << "a record without moves needs none";
}

TEST_F(Saving, EveryGameThatIsSavedUnderOneNameIsKeptOnce) {
    const std::string first = playAndSave("9 4\n");
    const std::string second = playAndSave("8 4\n");
    const std::string third = playAndSave("7 4\n");
    playAndSave("8 4\n");
    EXPECT_THAT(saveTo(file_.name()), HasSubstr(" is now in " + backup_ + "2.\n"));
    EXPECT_EQ(contentsOf(backup_), first);
    EXPECT_EQ(contentsOf(backup_ + "2"), second);
    EXPECT_EQ(contentsOf(backup_ + "3"), third);
    EXPECT_EQ(contentsOf(backup_ + "4"), "(no such file)");
}

TEST_F(Saving, KeepsTheOtherGamesRecordANewerFormatAndADamagedRecord) {
    runFlashlight({"--items=1", "--turns=9", "--save", file_.name()}, "w\n");
    EXPECT_THAT(saveTo(file_.name()), HasSubstr("To resume it: flashlight_hunt --load"));
    const std::string whole = playAndSave("9 4\n");
    for (const std::string& record :
         {std::string("Grid Games record\ngame: escape_lava\nformat: 2\nturns played: 9 4\n"),
          whole.substr(0, whole.find("undos")), whole + std::string(2000, ' ') + '\0',
          asUtf16(replaceAll(whole, "\n", "\r\n\r\n"), true)}) {
        replaceFile(file_.name(), record);
        removeFile(backup_);
        EXPECT_THAT(saveTo(file_.name()), StartsWith("The game that was in "));
        EXPECT_EQ(contentsOf(backup_), record);
    }
}

TEST_F(Saving, TheCommandAndTheKeyKeepABackupToo) {
    const std::string first = playAndSave("9 4\n");
    const std::string save = "save " + file_.name() + "\n";
    EXPECT_THAT(runLava({"--seed=7"}, "8 4\n" + save + "7 4\n" + save).err, HasSubstr(".bak"));
    EXPECT_EQ(contentsOf(backup_), first);
    EXPECT_EQ(contentsOf(backup_ + "2"), "(no such file)") << "this run's own record needs none";

    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type("f" + file_.name() + "\r"), HasSubstr(".bak"));
    EXPECT_THAT(contentsOf(backup_ + "2"), HasSubstr("8 4\n7 4\n"));
    EXPECT_THAT(live.session().notes(), HasSubstr(backup_));
}

TEST_F(Saving, WhatOneMatchLoadedOrSavedIsKeptWhenTheNextSavesThere) {
    const std::string first = playAndSave("9 4\n");
    Live live(newLavaGame(), {Source::File, {}, {}, file_.name()}, "");
    EXPECT_THAT(live.type("m1-1 0\rf" + file_.name() + "\r"), HasSubstr(".bak"));
    EXPECT_EQ(contentsOf(backup_), first);
    const std::string second = contentsOf(file_.name());
    live.type("m1-2 0\rf" + file_.name() + "\r");
    EXPECT_EQ(contentsOf(backup_ + "2"), second);
}

TEST_F(Saving, TheLiveScreenOpensWithTheNote) {
    playAndSave("9 4\n");
    EXPECT_THAT(Live(lavaGame(SAMPLE_BOARD), file_.name()).type(""), HasSubstr("To resume it: "));
}

TEST_F(Saving, ALoadedRecordNeedsNoBackupUnderAnyName) {
    playAndSave("9 4\n");
    const std::string otherName = replaceAll(file_.name(), "Grid Games ", "./Grid Games ");
    EXPECT_EQ(runLava({"--load", file_.name(), "--save", otherName}, "8 4\nq\n").err, "");
    EXPECT_EQ(contentsOf(backup_), "(no such file)");
}

TEST_F(Saving, ARecordThatAnotherRunWroteMeanwhileIsKept) {
    Saver saver;
    saver.save(match_, file_.name());
    const std::string theirs = playAndSave("9 4\n");
    saver.save(match_, file_.name());
    EXPECT_EQ(contentsOf(backup_), theirs);
}

TEST_F(Saving, SomebodyElsesBakFileIsLeftAlone) {
    const std::string first = playAndSave("9 4\n");
    replaceFile(backup_, "an essay");
    EXPECT_THAT(saveTo(file_.name()), HasSubstr(" is now in " + backup_ + "2.\n"));
    EXPECT_EQ(contentsOf(backup_), "an essay");
    EXPECT_EQ(contentsOf(backup_ + "2"), first);
}

}  // namespace
}  // namespace gridgames
