// The classes that the assignment asks for, as the toolchain describes them.
#include <algorithm>

#include "core/Errors.h"
#include "course/assignment8/checks/HuntChecklist.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

using gridgames::lowerCase;

// The class with that name, or else the only one that has it in its name, as GameBoard has.
const Class& classCalled(const char* name, HuntProgram& subject) {
    const auto& classes = subject.classes().byName;
    if (classes.count(lowerCase(name)) > 0) {
        return classes.at(lowerCase(name));
    }
    std::vector<const Class*> alike;
    for (const auto& each : classes) {
        if (has(each.first, lowerCase(name))) {
            alike.push_back(&each.second);
        }
    }
    if (alike.size() == 1) {
        return *alike[0];
    }
    const auto isAskedFor = [](const auto& each) {
        return hasAny(each.first, {"square", "board", "player", "referee"});
    };
    if (!alike.empty() || !std::all_of(classes.begin(), classes.end(), isAskedFor)) {
        throw Uncheckable(std::string("No class is called ") + name +
                          ". A teacher must see if another does its job.");
    }
    throw Failure(std::string("The program uses no class or struct called ") + name + '.', name);
}

void requireAFileOfItsOwn(const char* name, HuntProgram& subject) {
    const Class& own = classCalled(name, subject);
    if (own.file == subject.classes().fileOfMain) {
        throw Failure(own.name + " is declared in " + own.file + ", which has main.", "one file");
    }
    // A file that is shared counts as the larger class's, whatever it is called.
    const auto& classes = subject.classes().byName;
    std::string sharedWithASmaller;
    bool isSmaller = true;
    for (const char* const otherName : {"square", "player", "board"}) {
        isSmaller = isSmaller && otherName != lowerCase(name);
        const auto other = classes.find(otherName);
        if (other == classes.end() || &other->second == &own || other->second.file != own.file) {
            continue;
        }
        const std::string sentence =
            own.name + " shares " + own.file + " with " + other->second.name;
        if (!isSmaller) {
            throw Failure(sentence + '.', "one file");
        }
        sharedWithASmaller = sentence + ", and that class loses the points for it.";
    }
    if (!sharedWithASmaller.empty()) {
        throw NothingToJudge{sharedWithASmaller};
    }
}

// Those of its variables whose type has one of these pieces.
std::vector<Member> membersOf(const Class& owner, Strings pieces) {
    std::transform(pieces.begin(), pieces.end(), pieces.begin(), lowerCase);
    std::vector<Member> found;
    for (const Member& member : owner.members) {
        if (hasAny(lowerCase(member.type) + ';', pieces)) {
            found.push_back(member);
        }
    }
    return found;
}

void requireMembers(const Class& owner, const Strings& types, std::size_t count,
                    const std::string& what) {
    if (membersOf(owner, types).size() >= count) {
        return;
    }
    if (owner.hasBase) {
        throw Uncheckable(owner.name + " may have " + what + " from its base class.");
    }
    throw Failure(owner.name + ", in " + owner.file + ", does not have " + what + '.');
}

constexpr const char* OWN_FILE =
    "Give each of the three classes a .h file, and a .cpp file for its functions.";

const Check BUILDS = {{COMPILES, "The project compiles.", 30},
                      [](HuntProgram& subject) { requireCompiles(subject.build()); }};

const Check SQUARE_FILE = {{"square-file", "Square has a file of its own.", 3, "", OWN_FILE},
                           [](HuntProgram& subject) { requireAFileOfItsOwn("Square", subject); }};

const Check BOARD_FILE = {{"board-file", "Board has a file of its own.", 4, "", OWN_FILE},
                          [](HuntProgram& subject) { requireAFileOfItsOwn("Board", subject); }};

const Check PLAYER_FILE = {{"player-file", "Player has a file of its own.", 3, "", OWN_FILE},
                           [](HuntProgram& subject) { requireAFileOfItsOwn("Player", subject); }};

const Check PRIVATE_GRID = {
    {"private-grid", "Board's grid of Squares is private.", 10, "",
     "Put it under private:, and give Board functions for what the others need of it."},
    [](HuntProgram& subject) {
        const Class& board = classCalled("Board", subject);
        const std::string square = classCalled("Square", subject).name;
        std::vector<Member> grids =
            membersOf(board, {square + "[]", square + "**", square + "*[]", '<' + square});
        if (grids.empty()) {
            grids = membersOf(board, {square + '*'});
        }
        if (grids.empty()) {
            throw Uncheckable(board.name + " has no array of " + square +
                              ". A teacher must find its grid.");
        }
        if (std::all_of(grids.begin(), grids.end(),
                        [](const Member& grid) { return grid.isPublic; })) {
            throw Failure(board.name + "::" + grids[0].name + ", in " + board.file +
                          ", is public.");
        }
    }};

// A constant can do no harm in public.
std::string publicVariablesOf(const Class& owner) {
    std::string names;
    for (const Member& member : owner.members) {
        if (member.isPublic && !startsWith(member.type, "const ")) {
            names += (names.empty() ? "" : ", ") + owner.name + "::" + member.name;
        }
    }
    return names;
}

const Check PRIVATE_DATA = {
    withPenalty(
        4, {"private-data", "The other variables of Board and Player are private too.", 0,
            "private-grid",
            "Put them under private:, and give the class functions for what the others need."}),
    [](HuntProgram& subject) {
        const std::string ofBoard = publicVariablesOf(classCalled("Board", subject));
        const std::string ofPlayer = publicVariablesOf(classCalled("Player", subject));
        if (!ofBoard.empty() || !ofPlayer.empty()) {
            throw Failure("These are public: " + ofBoard +
                          (ofBoard.empty() || ofPlayer.empty() ? "" : ", ") + ofPlayer + '.');
        }
    }};

const Check ATTRIBUTES = {
    {"attributes", "The classes have the attributes that Task 1 lists.", 0},
    [](HuntProgram& subject) {
        const Class& square = classCalled("Square", subject);
        requireMembers(square, {"bool;"}, 1, "a bool for whether it is lit");
        requireMembers(square, {"char;"}, 1, "a char for its value");
        const Class& board = classCalled("Board", subject);
        // The two may be wrapped in a type of the student's own.
        Strings wrappers = {"pair<", "int[]"};
        for (const auto& [name, other] : subject.classes().byName) {
            if (&other != &square && membersOf(other, {"int;"}).size() >= 2) {
                wrappers.push_back(name);
            }
        }
        if (membersOf(board, wrappers).empty()) {
            requireMembers(board, {"int;"}, 2, "two integers for the light's row and column");
        }
        if (!board.hasConstructor) {
            throw Failure(board.name + " has no constructor to place the items.");
        }
        requireMembers(classCalled("Player", subject), {board.name + '*', "_ptr<" + board.name}, 1,
                       "a pointer to a " + board.name);
    }};

const Check COMMENTS = {
    {"comments", "The comments and the indentation are good.", 10}, [](HuntProgram& /*subject*/) {
        throw ManualCheck{"A person reads the code for the comments and the indentation."};
    }};

}  // namespace

std::vector<Check> classChecks() {
    return {BUILDS, SQUARE_FILE, BOARD_FILE, PLAYER_FILE, PRIVATE_GRID, ATTRIBUTES, COMMENTS};
}

Check privateDataCheck() {
    return PRIVATE_DATA;
}

std::string adviceOnSquare(HuntProgram& subject) {
    try {
        const std::string names = publicVariablesOf(classCalled("Square", subject));
        return names.empty() ? ""
                             : "These are public: " + names +
                                   ". In a private grid that costs nothing, but a class that "
                                   "keeps its variables to itself is easier to change.";
    } catch (const Failure&) {
    } catch (const Uncheckable&) {
    } catch (const gridgames::IoError&) {
    }
    return "";  // A check has said why there is no Square to look at.
}

}  // namespace course::assignment8
