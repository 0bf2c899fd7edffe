#include "course/assignment8/Walk.h"

#include <algorithm>
#include <cstdlib>

#include "course/assignment8/Opening.h"
#include "course/base/Phrases.h"

namespace course::assignment8 {
namespace {

// The first entry that the program would take for the end of a pause, or else their number.
std::size_t firstSwallowed(const Walk& walk, const Transcript& transcript) {
    const Words& replies = transcript.replies;
    for (std::size_t index = walk.answers.size(); index < replies.size(); ++index) {
        // Some pauses read twice, the first time to clear the line before.
        const bool readsAgain = replies[index].empty() && walk.entries[index] == "\n" &&
                                walk.entries[index - 1] != "\n";
        if ((isAPause(replies[index]) || readsAgain) && index + 1 < walk.entries.size() &&
            walk.entries[index + 1] != "\n" &&
            !(readsAgain && index + 1 < replies.size() && hasAGrid(replies[index + 1]))) {
            return index + 1;
        }
    }
    return walk.entries.size();
}

}  // namespace

Position after(Position square, char key) {
    const std::string lower = gridgames::lowerCase({key});
    square.row += lower == "s" ? 1 : lower == "w" ? -1 : 0;
    square.column += lower == "d" ? 1 : lower == "a" ? -1 : 0;
    return square;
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

const Frame* Walk::frameAt(int step) const {
    const bool isShown = step <= lastStep() && frames[static_cast<std::size_t>(step)];
    return isShown ? &*frames[static_cast<std::size_t>(step)] : nullptr;
}

Failure Walk::failureAt(int step, int row, const std::string& sentence) const {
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
        ". Keys: " + (step == 0 ? "none" : keys.substr(0, static_cast<std::size_t>(step))) + '\n' +
        sentence + (frameAt(shown) == nullptr ? "" : '\n' + frameAt(shown)->picture(row)));
}

void Walk::requireNoTrouble() const {
    if (exit.stop != Stop::Ended) {
        throw Failure(
            failureAt(lastStep(), SIDE / 2, "Then your program " + troubleOf(exit)).evidence,
            "trouble");
    }
}

Walk walk(Conversations& conversations, unsigned seed, const Words& answers,
          const std::string& keys, Layout& layout) {
    Walk game;
    game.seed = seed;
    game.answers = answers;
    game.keys = keys;
    game.entries = answers;
    for (const char key : keys) {
        game.entries.push_back({key, '\n'});
    }
    Transcript transcript = conversations.hold(seed, "", game.entries);
    for (std::size_t pause = 0; (pause = firstSwallowed(game, transcript)) < game.entries.size();) {
        game.entries.insert(game.entries.begin() + static_cast<std::ptrdiff_t>(pause), "\n");
        transcript = conversations.hold(seed, "", game.entries);
    }
    game.texts = {answers.empty() ? transcript.opening : ""};
    for (std::size_t index = 0; index < transcript.replies.size(); ++index) {
        if (index >= answers.size() && game.entries[index] != "\n") {
            game.texts.emplace_back();
        }
        // Whatever came before the last number may hold an example of a grid.
        const bool isNumber = index < answers.size() && gridgames::isDigit(answers[index][0]);
        game.texts.back() = (isNumber ? "" : game.texts.back() + '\n') + transcript.replies[index];
    }
    for (const std::string& text : game.texts) {
        game.frames.push_back(Frame::lastIn(text, layout));
    }
    game.exit = transcript.exit;
    game.wantsMore = transcript.wantsMore;
    return game;
}

}  // namespace course::assignment8
