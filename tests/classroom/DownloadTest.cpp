#include "classroom/download/Download.h"

#include "support/Helpers.h"

namespace course {
namespace {

std::string partsOf(const std::string& name) {
    const std::optional<Upload> upload = uploadCalled(name);
    return upload ? upload->student.name + '|' + upload->student.canvasId + '|' +
                        upload->student.otherId + '|' + upload->original +
                        (upload->isLate ? "|late" : "")
                  : "nobody's";
}

TEST(Download, KnowsCanvasNames) {
    EXPECT_EQ(partsOf("doejane_123_4567_jd01HW3-1.cpp"), "doejane|123||jd01HW3-1.cpp");
    EXPECT_EQ(partsOf("week 9/núñez_LATE_123_4567_my_1_2_HW3.cpp"),
              "núñez|123||my_1_2_HW3.cpp|late");
    EXPECT_EQ(partsOf("LATE_anon_Ab3dE_508_HW3.cpp"), "Ab3dE|Ab3dE||HW3.cpp|late");
    EXPECT_EQ(partsOf("fifth_15_506_HW3/HW3/main.cpp"), "fifth|15||HW3/HW3/main.cpp");
    EXPECT_EQ(partsOf("doe_12_502_CSCE Homework 3.cpp"), "doe|12||CSCE Homework 3.cpp");
    EXPECT_EQ(partsOf("second_12_text.html"), "second|12||text.html");
    EXPECT_EQ(partsOf("third_LATE_13_link.html"), "third|13||link.html|late");
    EXPECT_EQ(partsOf("fourth_name14_question_777001_504_HW3.cpp"), "fourth_name|14||HW3.cpp");
    EXPECT_EQ(partsOf("my hw3_1030_501_final.cpp"), "nobody's");
    EXPECT_EQ(partsOf("Zoë/hw_3_final.cpp"), "nobody's");
    EXPECT_EQ(partsOf("csce_1030_501_class/doe_12_502_HW3.cpp"), "doe|12||HW3.cpp");
    EXPECT_EQ(partsOf("csce_1030_2026_class/ann/HW3.cpp"), "nobody's");
    EXPECT_EQ(partsOf("carol/lava_2024_10_05.cpp"), "nobody's");
}

TEST(Download, KnowsBlackboardAndMoodleNames) {
    EXPECT_EQ(partsOf("Assignment 8_de_la_attempt_2020-03-29-23-10-05_a_1_2_b.zip"),
              "de_la||de_la|a_1_2_b.zip");
    EXPECT_EQ(partsOf("Assignment 8_seventh_attempt_2020-03-29-23-10-05.txt"), "seventh||seventh|");
    EXPECT_EQ(partsOf("Homework_3_kim_attempt_2020-03-29-23-10-05.txt"), "kim||kim|");
    EXPECT_EQ(partsOf("CSCE1030_HW3_fifth_attempt_2020-03-29-23-10-05.txt"), "fifth||fifth|");
    EXPECT_EQ(partsOf("Eighth Student_18_assignsubmission_file/HW3.cpp"),
              "Eighth Student||18|HW3.cpp");
    EXPECT_EQ(partsOf("Eighth Student_18_assignsubmission_file_/HW3.cpp"),
              "Eighth Student||18|HW3.cpp");
}

TEST(Download, TakesTheUsernameFromBlackboardsReceipt) {
    const TempFolder folder;
    const std::string start = "Lava_game_ab12_c_attempt_2020-03-29-23-10-05";
    writeFile(folder.file(start + ".txt"),
              "Name: Ann (Annie) Bo (ab12_c)\r\nAssignment: Lava_game");
    const std::string name = start + "_HW3.cpp";
    EXPECT_EQ(uploadCalled(name, folder.file(name)).value().student.otherId, "ab12_c");
}

TEST(Download, TakesTheStudentsCommentFromThatReceipt) {
    const TempFolder folder;
    const std::string name = "Homework 3_kim_attempt_2020-03-29-23-10-05.txt";
    const auto commentOf = [&](const std::string& typed) {
        writeFile(folder.file(name),
                  "Name: Kim (kim)\r\n\r\nSubmission Field:\r\nThere is no student submission text "
                  "data for this assignment.\r\n\r\nComments:\r\n" +
                      typed + "\r\n\r\nFiles:\r\n\tOriginal filename: HW3.cpp\r\n");
        return uploadCalled(name, folder.file(name)).value().comment;
    };
    EXPECT_EQ(commentOf("I had\r\nan extension."), "I had an extension.");
    EXPECT_EQ(commentOf("There are no student comments for this assignment."), "");
}

}  // namespace
}  // namespace course
