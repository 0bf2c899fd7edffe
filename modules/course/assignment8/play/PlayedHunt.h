// One game of a student's program: keys in, and a frame for each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/assignment8/play/ScreenFrame.h"
#include "course/judge/RunningChecks.h"

namespace course::assignment8 {

// Where a key sends the light, if no wall is in the way.
Position after(Position square, char key);

// The keys from one square to another. They make a staircase, because some programs leave a visited
// square blank, and a row of blanks could not be told from any other line.
std::string keysFrom(Position start, Position end);

// Step 0 is the opening, and step 1 the reply to the first key.
struct PlayedHunt {
    unsigned seed = 0;
    Strings answers;
    std::string keys;       // As the assignment has them.
    std::string typedKeys;  // As the program wants them.
    Strings entries;        // All that was typed, with Enter for each pause.

    Strings texts;                                   // For each step that the program took.
    std::vector<std::optional<ScreenFrame>> frames;  // The same.
    std::vector<std::size_t> keyEntries;             // Which entry each key was, counted from 1.
    Transcript transcript;
    bool isOver = false;  // After its last step, the program would take no move.

    int lastStep() const { return static_cast<int>(texts.size()) - 1; }

    bool isOverAt(int step) const { return isOver && step >= lastStep(); }

    // Null if that step showed none, or was never taken.
    const ScreenFrame* frameAt(int step) const;

    // Its own output from one step to another.
    Excerpt excerpt(int first, int last) const;

    // The failure that `sentence` describes, with the keys up to a step and the output of that.
    Failure failureAt(int step, const std::string& sentence) const;

    // Throws the Failure for a program that crashed or ran without end.
    void requireNoBreakdown() const;
};

}  // namespace course::assignment8
