#include "course/homework3/FunctionRoles.h"

#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

struct Signature {
    std::string result;
    int grids = 0;
    int constantGrids = 0;
    int integers = 0;
    int references = 0;  // To integers.
    int others = 0;
};

Signature signatureOf(const Function& function) {
    Signature signature = {function.result};
    for (const std::string& type : function.parameters) {
        if (isGrid(type)) {
            ++(has(type, "const") ? signature.constantGrids : signature.grids);
        } else if (!hasAny(type, {"int", "long", "short"}) ||
                   type.find_first_of("*<(") != std::string::npos) {
            ++signature.others;
        } else {
            ++(has(type, "&") && !has(type, "const") ? signature.references : signature.integers);
        }
    }
    return signature;
}

bool isExactly(const Signature& signature, const Signature& wanted) {
    return signature.result == wanted.result && signature.grids == wanted.grids &&
           signature.constantGrids == wanted.constantGrids &&
           signature.integers == wanted.integers && signature.references == wanted.references &&
           signature.others == 0;
}

bool suits(const Signature& signature, Role role) {
    const int arrays = signature.grids + signature.constantGrids;
    switch (role) {
        case Role::Banner:
            return arrays + signature.references == 0 &&
                   hasAny(signature.result, {"void", "string"});
        case Role::Fill:
            return isExactly(signature, {"void", 2, 0, 1, 0});
        case Role::Print:
            return isExactly(signature, {"void", 0, 1, 1, 0});
        case Role::Lava:
            // The assignment wants both arrays changed through one that is constant, which cannot
            // be done. So one array or two will do, constant or not, with a level that is passed in
            // either way.
            return signature.result == "void" && arrays > 0 &&
                   (signature.references > 0 || signature.integers > 1);
        default:
            return isExactly(signature, {"bool", 2, 0, 1, 2});
    }
}

}  // namespace

bool isGrid(const std::string& type) {
    return hasAny(type, {"char (*) [", "char const (*) ["}) ||
           (hasAny(type, {"char (&) [", "char const (&) ["}) && has(type, "]["));
}

std::vector<Function> functionsIn(const FunctionList& list, Role role) {
    std::vector<Function> found;
    for (const Function& function : list.functions) {
        if (suits(signatureOf(function), role)) {
            found.push_back(function);
        }
    }
    return found;
}

}  // namespace course::homework3
