// The functions and constants that the assignment asks for.
#include <algorithm>

#include "course/homework3/FunctionRoles.h"
#include "course/homework3/checks/LavaChecklist.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

void requireOne(LavaProgram& subject, Role role, const std::string& example) {
    if (!functionsIn(subject.functionList(), role).empty()) {
        return;
    }
    if (subject.functionList().functions.empty()) {
        throw Failure(
            "Everything is in main. The assignment asks for five more functions, and this is "
            "one:\n" +
                example,
            "no functions");
    }
    for (const Function& function : subject.functionList().functions) {
        for (const std::string& type : function.parameters) {
            if (hasAny(type, {"vector", "array", "char**", "(*) ["}) && !isGrid(type)) {
                throw Uncheckable(function.name + " takes a " + type +
                                  ". A teacher must decide whether that will do for a "
                                  "two-dimensional char array.");
            }
        }
    }
    throw Failure("No function has these types, in this order or any other:\n" + example);
}

const Check BANNER_FUNCTION = {
    {"banner-function", "There is a function for the banner.", 0.4, "",
     "Move the lines that print your details into a function of their own."},
    [](LavaProgram& subject) { requireOne(subject, Role::Banner, "void name()"); }};

const Check FILL_FUNCTION = {
    {"fill-function", "The function that fills the arrays has the right types.", 0.4, "",
     "It takes both arrays and one integer, and returns nothing."},
    [](LavaProgram& subject) {
        requireOne(subject, Role::Fill, "void name(char[][COLUMN], char[][COLUMN], int)");
        // If the lava has no function of its own, the one with these types may be the lava's.
        const std::vector<Function> found = functionsIn(subject.functionList(), Role::Fill);
        if (functionsIn(subject.functionList(), Role::Lava).empty() &&
            subject.functionList().drawsRandomNumbers && found.front().name == found.back().name &&
            !found[0].drawsRandomNumbers) {
            throw Failure(found[0].name +
                          " has these types, but the rocks and exits are placed somewhere else.");
        }
    }};

const Check PRINT_FUNCTION = {
    {"print-function", "The function that prints a grid has the right types.", 0.4, "",
     "It takes one array, which is const, and one integer, and returns nothing."},
    [](LavaProgram& subject) {
        requireOne(subject, Role::Print, "void name(const char[][COLUMN], int)");
    }};

const Check LAVA_FUNCTION = {
    {"lava-function", "The function that raises the lava has the right types.", 0.4, "",
     "It takes one array or both, and the level of the lava by reference, and returns nothing."},
    [](LavaProgram& subject) {
        requireOne(subject, Role::Lava, "void name(char[][COLUMN], char[][COLUMN], int, int&)");
    }};

const Check GUESS_FUNCTION = {
    {"guess-function", "The function that takes a guess has the right types.", 0.4, "",
     "It takes both arrays, one integer and two references to integers, and returns a bool."},
    [](LavaProgram& subject) {
        requireOne(subject, Role::Guess,
                   "bool name(char[][COLUMN], char[][COLUMN], int, int&, int&)");
    }};

const Check FUNCTIONS_USED = {
    {"functions-used", "Those functions are called.", 0.4, "banner",
     "A function runs only where it is called."},
    [](LavaProgram& subject) {
        if (subject.functionList().functions.empty()) {
            throw Failure("Everything is in main.", "no functions");
        }
        bool isAnyThere = false;
        for (const Role role : {Role::Banner, Role::Fill, Role::Print, Role::Lava, Role::Guess}) {
            const std::vector<Function> found = functionsIn(subject.functionList(), role);
            isAnyThere = isAnyThere || !found.empty();
            if (!found.empty() &&
                std::none_of(found.begin(), found.end(),
                             [](const Function& function) { return function.isUsed; })) {
                throw Failure("Nothing calls " + found[0].name + '.');
            }
        }
        if (!isAnyThere) {
            throw Uncheckable("None of those functions is there.", "banner-function");
        }
    }};

const Check CONSTANTS = {
    {"constants", "ROW and COLUMN are constants.", 0.6, "",
     "The assignment wants const int ROW = {rows}; and const int COLUMN = {columns}; with just "
     "those names."},
    [](LavaProgram& subject) {
        for (const std::string name : {"ROW", "COLUMN"}) {
            // The list may lack one that is never used, and has no macro. So the compiler is asked.
            if (subject.functionList().constants.count(name) == 0 &&
                !compilesWith("enum { CHECK_HOMEWORK_SIZE = " + name + " };\n", subject.build())) {
                throw Failure("There is no constant integer called " + name + '.');
            }
        }
    }};

}  // namespace

std::vector<Check> functionChecks() {
    return {BANNER_FUNCTION, FILL_FUNCTION,  PRINT_FUNCTION, LAVA_FUNCTION,
            GUESS_FUNCTION,  FUNCTIONS_USED, CONSTANTS};
}

}  // namespace course::homework3
