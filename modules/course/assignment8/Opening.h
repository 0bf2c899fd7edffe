// What must be typed to a student's program before its game begins.
#pragma once

#include <string>
#include <vector>

#include "course/judge/Conversation.h"

namespace course::assignment8 {

struct Opening {
    // Each is one line. In them, I stands for the number of items and T for that of turns.
    std::vector<std::string> entries;

    bool wantsCapitals = false;

    std::vector<std::string> with(int items, int turns) const;
    std::string inItsCase(std::string keys) const;
};

// From entriesToTheGrid(). The last two numbers become the two letters of `order`, and any
// other 20.
Opening inOrder(std::vector<std::string> entries, std::string order);

// Whether the question that the opening answers with the turns is worded as if it asks for them.
bool asksForTurnsThere(const Opening& opening, const std::vector<std::string>& prompts);

// A program has printed this, and waits. Whether it wants only Enter.
bool isAPause(const std::string& text);

// Whether it asks for a direction.
bool asksForAMove(const std::string& text);

// Answers menus, names and pauses until a grid is shown. The entries have # for each number that
// was asked for, and `prompts` gets the question for each. Throws Uncheckable if no grid comes, and
// a Failure if the program plainly breaks down. Even then, `firstTry` gets what was typed before
// any answer had to be taken back.
std::vector<std::string> entriesToTheGrid(Conversations& conversations, unsigned seed,
                                          std::vector<std::string>& prompts,
                                          std::vector<std::string>& firstTry);

}  // namespace course::assignment8
