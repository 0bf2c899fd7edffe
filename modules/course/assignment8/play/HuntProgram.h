// The program under test, and what has been learned about it. Each thing is found out only once.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "course/assignment8/play/OpeningAnswers.h"
#include "course/assignment8/play/PlayedHunt.h"
#include "course/compile/inspect/Inspection.h"

namespace course::assignment8 {

// One of the program's boards, which can be dealt again and again.
struct Deal {
    unsigned seed = 0;
    int items = 0;
    Position start;
    bool showsValues = false;  // Whether the lit square shows its value, and no sign for the light.
};

// What was seen by lighting every square of a board.
struct Survey {
    Deal deal;
    Squares items;
    Squares otherLetters;  // Where the light showed a letter that is not the item's.
    std::vector<PlayedHunt> walks;
};

// Whatever needs the program to run throws Uncheckable if its screen cannot be read with certainty.
class HuntProgram {
public:
    static constexpr const char* TITLE = "Assignment 8";

    HuntProgram(CompiledProgram& compiled, unsigned series);

    const Build& build() const { return compiled_.build; }
    CompiledProgram& compiled() const { return compiled_; }
    const GameRunner& runner() const { return bot_.runner(); }
    const ClassList& classes();

    // The output of a game that was played to its end, if there can be one.
    std::optional<Excerpt> wholeGame();

    // For a program that plays none: what it prints, and whether that or its code is like the game.
    Excerpt firstOutput();
    bool isLikeTheAssignment();

    // What it does with two numbers, even if it cannot be played.
    PlayedHunt afterTwoNumbers();

    // How many numbers it asks for before the game.
    int numbersAskedFor();

    // Whether it crashes or gets stuck before any game.
    bool breaksDown();

    // What it did in the search for its game, before any answer had to be taken back.
    PlayedHunt firstTry();

    // The most of each that it takes, which is less than the limit if it has a wrong one.
    int mostItems();
    int mostTurns();

    // What it does with these answers, and no key.
    PlayedHunt playOpening(int items, int turns, int board = 0);

    // The keys that move its light up, left, down and right. Every game is played with those.
    const std::string& ownKeys();

    // Takes the light to the centre and then each way. Throws a Failure if it does not follow.
    void tryEachKey();

    const Deal& deal(int board, int items);
    const Deal& firstDeal() { return deal(0, mostItems()); }
    PlayedHunt play(const Deal& deal, const std::string& keys) {
        return play(deal, keys, mostTurns());
    }
    PlayedHunt play(const Deal& deal, const std::string& keys, int turns);

    // Plays keys that meet no wall, and throws a Failure if the light does not follow them.
    PlayedHunt follow(const Deal& deal, const std::string& keys);

    // It leaves out `margin` squares at each wall, and stops early if all the items are found.
    const Survey& survey(int board, int items, int margin = 0);

    // Those in which nothing but good keys was typed, and none after the end.
    const std::vector<PlayedHunt>& gamesWithValidKeys() const { return gamesWithValidKeys_; }

private:
    const OpeningAnswers& opening();
    void findTheLight(Deal& deal);

    CompiledProgram& compiled_;
    HuntBot bot_;
    unsigned series_;
    std::optional<ClassList> classes_;
    std::optional<OpeningAnswers> toTheGame_;
    Strings firstTry_;
    std::optional<OpeningAnswers> opening_;
    std::optional<std::pair<int, int>> most_;
    bool areKeysKnown_ = false;
    std::map<std::pair<int, int>, Deal> deals_;
    std::map<std::tuple<int, int, int>, Survey> surveys_;
    std::vector<PlayedHunt> gamesWithValidKeys_;
};

// As HuntProgram::survey(), for a check that is not about movement. With no number, of the most
// items.
const Survey& surveyOf(int board, std::optional<int> items, int margin, HuntProgram& subject);

// As Assignment::countSigns.
int countSigns(const SourceIndex& source);

// Whether the frame shows the light on that square.
bool isLit(const ScreenFrame& frame, Position square, const Deal& deal);

std::string describe(Position square);

}  // namespace course::assignment8
