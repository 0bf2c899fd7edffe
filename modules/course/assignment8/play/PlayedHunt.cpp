#include "course/assignment8/play/PlayedHunt.h"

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

Failure PlayedHunt::failureAt(int step, int row, const std::string& sentence) const {
    std::string typed;
    for (const std::string& answer : answers) {
        typed +=
            (typed.empty() ? "" : ", ") + (answer == "\n" ? "Enter" : replaced(answer, "\n", ""));
    }
    int shown = step;
    while (shown > 0 && frameAt(shown) == nullptr) {
        --shown;
    }
    return Failure(
        "Answers: " + typed +
        ". Keys: " + (step == 0 ? "none" : typedKeys.substr(0, static_cast<std::size_t>(step))) +
        '\n' + sentence + (frameAt(shown) == nullptr ? "" : '\n' + frameAt(shown)->picture(row)));
}

void PlayedHunt::requireNoBreakdown() const {
    if (exit.stop != Stop::Ended) {
        throw Failure(
            failureAt(lastStep(), setting(Side) / 2, "Then your program " + describeBadExit(exit))
                .evidence,
            "trouble");
    }
}

}  // namespace course::assignment8
