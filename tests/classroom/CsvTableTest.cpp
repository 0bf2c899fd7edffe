#include "classroom/csv/CsvTable.h"

#include "core/internal/Text.h"
#include "support/Helpers.h"

namespace course {
namespace {

TEST(CsvTable, KeepsTheBytesOfEveryCellThatIsNotSet) {
    const std::string top = "Week 9, marks\n;\nName;Mark\n";
    const std::string rest = "\"Doe; \"\"Jane\"\"\";\"two\nlines\";=B2*2;5\" tall\n\n";
    CsvTable table(top + "Zo\xEB\x92s;\n" + rest, {"Name"});
    table.set(1, *table.column("mark"), "38.5");
    EXPECT_EQ(table.bytes(), top + "Zo\xEB\x92s;38,5\n" + rest);
    EXPECT_EQ(table.text(1, "Name"), "Zoë’s");
    EXPECT_EQ(table.text(2, "Name"), "Doe; \"Jane\"");
    EXPECT_EQ(table.text(2, "Mark"), "two\nlines");
    EXPECT_EQ(table.numberOf(1), 4U);
}

TEST(CsvTable, ConvertsUtf16OfEitherOrderAndBack) {
    const std::string text = "Ł😀";
    for (const CodePage page : {CodePage::Utf16LowByteFirst, CodePage::Utf16HighByteFirst}) {
        EXPECT_EQ(converted(converted(text, CodePage::Utf8, page), page, CodePage::Utf8), text);
    }
    EXPECT_EQ(converted("Ł", CodePage::Utf8, CodePage::Utf16HighByteFirst), "\x01\x41");
}

TEST(CsvTable, NoTextBecomesAFormula) {
    for (const std::string name : {"=1+1", "+A1", "-1+1", "@SUM(A1)", " =1"}) {
        CsvTable table("Name,Mark", {"Name"});
        table.set(table.addRow(), 0, name);
        EXPECT_EQ(table.bytes(), "Name,Mark\r\n\"'" + name + "\",\r\n");
        EXPECT_EQ(table.text(1, "Name"), gridgames::trim(name));
    }
}

TEST(CsvTable, NamesWhatIsWrongWithAFile) {
    const auto errorOf = [](const std::string& bytes) {
        return gridgames::inputErrorOf([&bytes] { CsvTable(bytes, {"Name"}).column("Mark"); });
    };
    EXPECT_EQ(errorOf("Name,Mark\n\"Doe\nRoe\n"), "a quote in row 2 is never closed");
    EXPECT_THAT(errorOf("Name,Mark,MARK"),
                ::testing::HasSubstr("two columns have the heading Mark"));
    EXPECT_THAT(errorOf("PK\3\4"), ::testing::HasSubstr("Save it as CSV"));
}

TEST(CsvTable, ANumberIsTheSameHoweverItWasSaved) {
    for (const char* const seven : {"007", "7.00", "7,0"}) {
        EXPECT_EQ(plainValue(seven), plainValue("7"));
    }
    EXPECT_NE(plainValue("70"), plainValue("7"));
    EXPECT_NE(plainValue("0"), plainValue(""));
    EXPECT_NE(plainValue("-7"), plainValue("7"));
}

TEST(CsvTable, TellsWhatASpreadsheetChangesFromWhatAPersonDoes) {
    EXPECT_TRUE(isSavedAs("+5", "5"));
    EXPECT_TRUE(isSavedAs("-2.5", "-2,50"));
    EXPECT_TRUE(isSavedAs("123456789012", "1.23457E+11"));
    EXPECT_TRUE(isSavedAs("Łukasz", "?ukasz"));
    EXPECT_FALSE(isSavedAs("8", "8 ok"));
    EXPECT_FALSE(isSavedAs("Zoé", "Zoë"));
    EXPECT_FALSE(isSavedAs("good", "Good"));
}

}  // namespace
}  // namespace course
