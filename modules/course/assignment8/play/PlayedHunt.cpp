#include "course/assignment8/play/PlayedHunt.h"

#include <algorithm>
#include <cstdlib>

#include "course/system/Strings.h"

namespace course::assignment8 {

Position after(Position square, char key) {
    switch (key) {
        case 'w':
            return {square.row - 1, square.column};
        case 'a':
            return {square.row, square.column - 1};
        case 's':
            return {square.row + 1, square.column};
        default:
            return {square.row, square.column + 1};
    }
}

std::string keysFrom(Position start, Position end) {
    const int rows = std::abs(end.row - start.row);
    const int columns = std::abs(end.column - start.column);
    std::string keys;
    for (int down = 0, across = 0; down + across < rows + columns;) {
        const bool isVertical =
            across == columns || (down < rows && down * columns <= across * rows);
        keys += isVertical ? (end.row > start.row ? 's' : 'w')
                           : (end.column > start.column ? 'd' : 'a');
        ++(isVertical ? down : across);
    }
    return keys;
}

const ScreenFrame* PlayedHunt::frameAt(int step) const {
    const bool isShown = step <= lastStep() && frames[static_cast<std::size_t>(step)];
    return isShown ? &*frames[static_cast<std::size_t>(step)] : nullptr;
}

Excerpt PlayedHunt::excerpt(int first, int last) const {
    const auto entryOf = [this](int step) {
        return step == 0            ? 0
               : step <= lastStep() ? keyEntries[static_cast<std::size_t>(step - 1)]
                                    : entries.size() + 1;
    };
    return transcript.excerpt(entryOf(std::min(first, lastStep())), entryOf(last + 1) - 1);
}

Failure PlayedHunt::failureAt(int step, const std::string& sentence) const {
    std::string typed;
    for (const std::string& answer : answers) {
        typed +=
            (typed.empty() ? "" : ", ") + (answer == "\n" ? "Enter" : replaced(answer, "\n", ""));
    }
    const std::string pressed = typedKeys.substr(0, static_cast<std::size_t>(step));
    return {"Answers: " + (typed.empty() ? "none" : typed) +
                ". Keys: " + (pressed.empty() ? "none" : pressed) + '\n' + sentence,
            excerpt(step, step)};
}

void PlayedHunt::requireNoBreakdown() const {
    if (const Exit& exit = transcript.exit; exit.stop != Stop::Ended) {
        throw asABreakdown(failureAt(lastStep(), "Then your program " + describeBadExit(exit)),
                           exit);
    }
}

}  // namespace course::assignment8
