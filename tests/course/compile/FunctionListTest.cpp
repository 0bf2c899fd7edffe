#include "course/compile/inspect/FunctionList.h"

#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

// Cut down from what objdump 2.40 prints.
constexpr const char* DUMP = R"(
 <0><b>: Abbrev Number: 1 (DW_TAG_compile_unit)
 <1><10>: Abbrev Number: 2 (DW_TAG_base_type)
    <11>   DW_AT_name        : (indirect string, offset: 0x9): long unsigned int
 <1><12>: Abbrev Number: 2 (DW_TAG_base_type)
    <13>   DW_AT_name        : char
 <1><14>: Abbrev Number: 3 (DW_TAG_array_type)
    <15>   DW_AT_type        : <0x12>
 <2><16>: Abbrev Number: 4 (DW_TAG_subrange_type)
 <2><17>: Abbrev Number: 0
 <1><18>: Abbrev Number: 5 (DW_TAG_typedef)
    <19>   DW_AT_name        : Row
    <1a>   DW_AT_type        : <0x14>
 <1><1b>: Abbrev Number: 6 (DW_TAG_pointer_type)
    <1c>   DW_AT_type        : <0x18>
 <1><1d>: Abbrev Number: 7 (DW_TAG_const_type)
    <1e>   DW_AT_type        : <0x10>
 <1><20>: Abbrev Number: 8 (DW_TAG_subprogram)
    <21>   DW_AT_name        : main
    <22>   DW_AT_decl_file   : 2
    <23>   DW_AT_low_pc      : 0
 <2><24>: Abbrev Number: 9 (DW_TAG_variable)
    <25>   DW_AT_name        : ROW
    <26>   DW_AT_decl_file   : 2
    <27>   DW_AT_type        : <0x1d>
 <1><30>: Abbrev Number: 8 (DW_TAG_subprogram)
    <31>   DW_AT_name        : draw
    <32>   DW_AT_decl_file   : 2
    <33>   DW_AT_low_pc      : 0
 <2><34>: Abbrev Number: 10 (DW_TAG_formal_parameter)
    <35>   DW_AT_type        : <0x1b>
 <1><40>: Abbrev Number: 8 (DW_TAG_subprogram)
    <41>   DW_AT_name        : spin
    <42>   DW_AT_decl_file   : 2
    <43>   DW_AT_low_pc      : 0
 <1><50>: Abbrev Number: 8 (DW_TAG_subprogram)
    <51>   DW_AT_name        : fromAHeader
    <52>   DW_AT_decl_file   : 1
    <53>   DW_AT_low_pc      : 0
RELOCATION RECORDS FOR [.text.main]:
0000000000000010 R_X86_64_PLT32    _Z4drawPA5_c-0x0000000000000004
RELOCATION RECORDS FOR [.text._Z4spinv]:
0000000000000005 R_X86_64_PLT32    _Z4spinv-0x0000000000000004
RELOCATION RECORDS FOR [.eh_frame]:
0000000000000020 R_X86_64_PC32     .text._Z4spinv
)";

constexpr const char* SYMBOLS = R"(
0000 g     F .text.main 0020 main
0000 g     F .text._Z4drawPA5_KcRSt4pairIiiE 0020 draw(char const (*) [5], std::pair<int, int>&)
0000 g     F .text._Z4spinv 0020 spin()
0000  w    F .text._ZSt4spini 0020 std::spin(int)
)";

TEST(FunctionList, HasTheStudentsOwnFunctionsAndConstants) {
    const FunctionList functionList = readFunctionList(DUMP, SYMBOLS);
    EXPECT_THAT(functionList.constants, ElementsAre("ROW"));
    ASSERT_EQ(functionList.functions.size(), 2U);
    EXPECT_EQ(functionList.functions[0].name, "draw");
    EXPECT_EQ(functionList.functions[0].result, "void");
    EXPECT_THAT(functionList.functions[0].parameters,
                ElementsAre("char const (*) [5]", "std::pair<int, int>&"));
    EXPECT_THAT(functionList.functions[1].parameters, ElementsAre());
}

TEST(FunctionList, AFunctionThatOnlyCallsItselfIsNotUsed) {
    const FunctionList functionList = readFunctionList(DUMP, SYMBOLS);
    EXPECT_TRUE(functionList.functions.at(0).isUsed);
    EXPECT_FALSE(functionList.functions.at(1).isUsed);
}

TEST(FunctionList, IsNotEmptyButMissingIfTheToolSaysSomethingElse) {
    EXPECT_THROW(readFunctionList("objdump: unknown argument '--dwarf=info'", ""), IoError);
    EXPECT_THROW(readFunctionList(DUMP, ""), IoError);
}

}  // namespace
}  // namespace course
