#include "console/live/LivePlay.h"

#include <utility>

#include "console/control/FileNames.h"
#include "console/control/Messages.h"
#include "console/live/Footer.h"
#include "console/live/Legend.h"
#include "console/live/Palette.h"
#include "console/live/TextAdapter.h"
#include "console/platform/Console.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// Both are in the order of GameInfo::directionKeys.
constexpr KeyKind ARROWS[] = {KeyKind::Up, KeyKind::Left, KeyKind::Down, KeyKind::Right};
constexpr Position STEPS[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

char letterOf(const Key& key) {
    return lowerCase({key.character})[0];
}

// Of any alphabet.
bool isLetter(const Key& key) {
    return (letterOf(key) >= 'a' && letterOf(key) <= 'z') || (key.character & 0x80) != 0;
}

// The key's place in GameInfo::directionKeys, or a number past their end.
std::size_t directionOf(const Key& key, const GameInfo& info) {
    for (std::size_t index = 0; index < std::size(ARROWS); ++index) {
        if (key.kind == ARROWS[index]) {
            return index;
        }
    }
    return info.directionKeys.find(letterOf(key));
}

}  // namespace

LivePlay::LivePlay(Controller& controller) : controller_(controller) {
    showNewMatch();
    screen_.message += controller.openingNote();
}

View LivePlay::view() const {
    return typedViewOf(controller_.match().game(), controller_.info());
}

void LivePlay::showNewMatch() {
    screen_ = ScreenState();
    screen_.message = controller_.match().isOver() ? view().review : view().intro;
    screen_.offersHints = controller_.hasHints();
}

void LivePlay::press(const Key& key) {
    const bool repeatsEnter =
        std::exchange(lastKey_, key.kind) == KeyKind::Enter && key.kind == KeyKind::Enter;
    screen_.notice.clear();
    const char letter = letterOf(key);
    // A move that the player cannot see would be a turn lost.
    const bool mayQuit = letter == 'q' && screen_.phase != Phase::AskingForFile;
    if (!hasRoom(window_, windowNeeded(controller_)) && !mayQuit &&
        screen_.phase != Phase::AskingToQuit) {
        return;
    }
    if (key.kind == KeyKind::Paste) {
        paste(key.text);
        return;
    }
    switch (screen_.phase) {
        case Phase::Playing:
            if (!obeyCommand(letter)) {
                pressMoveKey(key, repeatsEnter);
            }
            break;
        case Phase::AskingToQuit:
            hasLeft_ = letter == 'q';
            screen_.phase = Phase::Playing;
            break;
        case Phase::ShowingHelp:
            screen_.phase = Phase::Playing;
            break;
        case Phase::AskingForFile:
            pressFileNameKey(key);
            break;
    }
}

// Gives false if the letter is no command just now.
bool LivePlay::obeyCommand(char letter) {
    const bool isOver = controller_.match().isOver();
    if (letter == 'q') {
        hasLeft_ = isOver;
        screen_.phase = Phase::AskingToQuit;
    } else if (letter == '?') {
        screen_.phase = Phase::ShowingHelp;
    } else if (letter == 'f') {
        screen_.typed.clear();
        screen_.phase = Phase::AskingForFile;
    } else if (letter == 'u' && !isOver) {
        screen_.typed.clear();
        Report report = controller_.undo();
        report.message += report.showsBoard ? "Move taken back.\n" : "";
        show(report);
    } else if (letter == 'h' && !isOver) {
        screen_.typed.clear();
        show(controller_.hint());
    } else if (letter == 'n' && hasNotes(view())) {
        screen_.showsNotes = !screen_.showsNotes;
    } else if ((letter == 'r' && isOver) || (letter == 'p' && offersPuzzle(controller_, view()))) {
        controller_.playAgain(letter == 'p' ? Mode::Puzzle : view().mode.value());
        showNewMatch();
    } else {
        return false;
    }
    return true;
}

// A paste may fill a prompt, and does nothing else.
void LivePlay::paste(const std::string& text) {
    const bool takesMove = screen_.phase == Phase::Playing && controller_.info().cursorGrid &&
                           !controller_.match().isOver();
    if (takesMove || screen_.phase == Phase::AskingForFile) {
        screen_.typed = (screen_.typed + text).substr(0, MAX_LINE_BYTES + 1);
    } else {
        screen_.notice = "Pasted text is not played.";
    }
}

void LivePlay::pressMoveKey(const Key& key, bool repeatsEnter) {
    const GameInfo& info = controller_.info();
    const std::size_t direction = directionOf(key, info);
    const bool isDirection = direction < info.directionKeys.size();
    const bool isOver = controller_.match().isOver();
    if (isLetter(key) && !isDirection) {
        screen_.notice = std::string("That letter is no key here. Use ") +
                         (isOver ? "" : "the arrows, or ") + "a Latin letter listed above.";
    }
    if (isOver) {
        return;
    }
    if (!info.cursorGrid) {
        if (isDirection) {
            playLine({info.directionKeys[direction]});
        }
    } else if (repeatsEnter && !controller_.isMidMove()) {
        screen_.notice = "A second Enter in a row does nothing. Move the cursor, or type a square.";
    } else {
        pressCursorKey(key, direction);
    }
}

void LivePlay::pressCursorKey(const Key& key, std::size_t direction) {
    const bool isStep = direction < std::size(STEPS);
    if (isStep || key.kind == KeyKind::Escape) {
        // Going back to the cursor abandons what was typed, so Enter always means what is in sight.
        screen_.typed.clear();
        controller_.dropUnfinished();
    }
    if (isStep) {
        const Position next{screen_.cursor.row + STEPS[direction].row,
                            screen_.cursor.column + STEPS[direction].column};
        screen_.cursor = isInside(next, *controller_.info().cursorGrid) ? next : screen_.cursor;
    } else if (key.kind != KeyKind::Enter) {
        editTyped(key);
    } else if (screen_.typed.size() > MAX_LINE_BYTES) {
        screen_.typed.clear();
        screen_.message = "Sorry, a typed line may have at most 4096 bytes.\n";
    } else if (!trim(screen_.typed).empty()) {
        playLine(std::exchange(screen_.typed, ""));
    } else if (!controller_.isMidMove()) {
        screen_.typed.clear();
        // As a typed line, because a game may count on Game::read seeing every move first.
        playLine(std::to_string(screen_.cursor.row) + ' ' + std::to_string(screen_.cursor.column));
    }
}

void LivePlay::pressFileNameKey(const Key& key) {
    if (key.kind != KeyKind::Enter && key.kind != KeyKind::Escape) {
        editTyped(key);
        return;
    }
    const std::string fileName = trim(std::exchange(screen_.typed, ""));
    const bool cancelled = key.kind == KeyKind::Escape || fileName.empty();
    show(cancelled ? Report{"Not saved.\n"} : controller_.save(fileName));
    screen_.phase = Phase::Playing;
}

void LivePlay::editTyped(const Key& key) {
    std::string& typed = screen_.typed;
    // One byte past the limit is kept, so that Enter can tell that the line was too long.
    if (key.kind == KeyKind::Character && typed.size() <= MAX_LINE_BYTES) {
        typed += key.character;
    } else if (key.kind == KeyKind::Backspace && !typed.empty()) {
        while (typed.size() > 1 && continuesCharacter(typed.back())) {
            typed.pop_back();
        }
        typed.pop_back();
    }
}

void LivePlay::playLine(const std::string& line) {
    show(controller_.type(line));
    while (const std::optional<Report> report = controller_.playNext()) {
        show(*report);
    }
}

// In a game with a cursor, also puts that on the square of the move or the hint.
void LivePlay::show(const Report& report) {
    const std::string review = report.showsBoard ? view().review : "";
    screen_.message = review.empty() ? report.message : review;
    if (report.showsBoard || !report.squares.empty()) {
        screen_.hinted = report.squares;
    }
    if (!report.squares.empty()) {
        screen_.message += std::string("Look for ") + HINTED.text + " on the board.\n";
    }
    screen_.message += report.saving;
    if (!report.savedTo.empty()) {
        screen_.message += howToResume(controller_.info().name, report.savedTo);
    }
    screen_.message += report.note;
    notes_ += report.note;
    if (const std::optional<Size> grid = controller_.info().cursorGrid) {
        const std::optional<Position> target =
            report.target ? report.target : squareNamedBy(report.move);
        screen_.cursor = target && isInside(*target, *grid) ? *target : screen_.cursor;
    }
}

std::string LivePlay::partingText() const {
    const Match& match = controller_.match();
    const View last = match.game().view();
    if (!match.isOver()) {
        return last.grid + last.status + GOODBYE;
    }
    return last.answer + last.status + last.ending + describeAssistance(match.assistance());
}

}  // namespace gridgames
