// The functions and constants of a student's file, as the toolchain knows them.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace course {

struct Function {
    std::string name;
    std::string result;                   // As "void" or "bool".
    std::vector<std::string> parameters;  // With no typedefs, as "char const (*) [5]" or "int&".
    bool isUsed = false;                  // Whether some other function mentions it.
    bool drawsRandomNumbers = false;      // Itself, or through those that it calls.
};

struct FunctionList {
    std::vector<Function> functions;  // Those that the file defines, but for main.
    std::set<std::string> constants;  // Its constant integers, in any scope.
    bool drawsRandomNumbers = false;  // Whether main does, in the same sense.
};

// Reads what `objdump --dwarf=info -r` and `objdump -t -C` print of an object file that has a
// section for each function. Throws IoError if they do not describe all of it.
FunctionList readFunctionList(const std::string& dump, const std::string& symbols);

}  // namespace course
