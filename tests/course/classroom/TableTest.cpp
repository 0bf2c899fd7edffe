#include "course/classroom/table/Table.h"

#include "support/Helpers.h"

namespace course {
namespace {

TEST(MarksTable, KeepsTheBytesOfEveryCellThatIsNotSet) {
    const std::string rest = "\"Doe; \"\"Jane\"\"\";\"two\nlines\";=B2*2;5\" tall\n\n";
    Table table("\xEF\xBB\xBFName;Mark\nZo\xEB;\n" + rest);
    table.setPlain(1, *table.column("Mark"), "38.5");
    EXPECT_EQ(table.bytes(), "\xEF\xBB\xBFName;Mark\nZo\xEB;38,5\n" + rest);
    EXPECT_EQ(table.text(1, table.column("Name")), "Zoë");
    EXPECT_EQ(table.text(2, 0), "Doe; \"Jane\"");
}

TEST(MarksTable, NoTextBecomesAFormula) {
    for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)", " =1"}) {
        Table table("Name");
        table.setText(table.addRow(), 0, name);
        EXPECT_EQ(table.bytes(), "Name\r\n\"'" + name + "\"\r\n");
    }
}

TEST(MarksTable, RefusesAQuoteThatIsNeverClosed) {
    EXPECT_EQ(gridgames::inputErrorOf([] { const Table table("Name\n\"Doe\nRoe\n"); }),
              "a quote in row 2 is never closed");
}

}  // namespace
}  // namespace course
