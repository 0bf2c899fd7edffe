#include "console/live/LivePlay.h"

#include <utility>

#include "console/control/FileNames.h"
#include "console/control/Messages.h"
#include "console/live/Footer.h"
#include "console/live/Legend.h"
#include "console/live/Palette.h"
#include "console/live/TextAdapter.h"
#include "console/live/Typing.h"
#include "console/platform/Console.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

// Both are in the order of GameInfo::directionKeys.
constexpr KeyKind ARROWS[] = {KeyKind::Up, KeyKind::Left, KeyKind::Down, KeyKind::Right};
constexpr Position STEPS[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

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

LivePlay::LivePlay(Controller& controller, bool showsNotes) : controller_(controller) {
    screen_.message =
        (controller.match().isOver() ? view().review : view().intro) + controller.openingNote();
    screen_.offersHints = controller.hasHints();
    screen_.showsNotes = showsNotes;
}

View LivePlay::view() const {
    return typedViewOf(controller_.match().game(), controller_.info());
}

Request LivePlay::press(const Key& key) {
    const bool repeatsEnter =
        std::exchange(lastKey_, key.kind) == KeyKind::Enter && key.kind == KeyKind::Enter;
    hasJustGuessed_ = hasJustGuessed_ && (key.kind == KeyKind::Click || repeatsEnter);
    screen_.notice.clear();
    const char letter = letterOf(key);
    // A move that the player cannot see would be a turn lost.
    const bool mayQuit = letter == 'q' && screen_.phase != Phase::AskingForFile;
    if (!hasRoom(window_, windowNeeded(controller_)) && !mayQuit &&
        screen_.phase != Phase::AskingToQuit) {
        return Request::None;
    }
    if (key.kind == KeyKind::Paste) {
        paste(key);
    } else if (screen_.phase == Phase::AskingForFile) {
        pressFileNameKey(key);
    } else if (screen_.phase != Phase::Playing) {
        const bool wasAsked = std::exchange(screen_.phase, Phase::Playing) == Phase::AskingToQuit;
        if (letter == 'm') {
            return Request::Menu;
        }
        return wasAsked && letter == 'q' ? Request::Quit : Request::None;
    } else if (const std::optional<Request> request = obeyCommand(letter)) {
        return *request;
    } else {
        pressMoveKey(key, repeatsEnter);
    }
    return Request::None;
}

// Gives nothing if the letter is no command just now.
std::optional<Request> LivePlay::obeyCommand(char letter) {
    const bool isOver = controller_.match().isOver();
    // A student who has made n the key for north should get north.
    const bool isFree = controller_.info().directionKeys.find(letter) == std::string::npos;
    if (letter == 'q' && isOver) {
        return Request::Quit;
    }
    if (letter == 'm' && (isFree || isOver)) {
        return Request::Menu;
    }
    if ((letter == 'r' && isOver) || (letter == 'p' && offersPuzzle(controller_, view()))) {
        return letter == 'r' ? Request::Again : Request::Puzzle;
    }
    if (letter == 'q' || letter == '?') {
        screen_.phase = letter == 'q' ? Phase::AskingToQuit : Phase::ShowingHelp;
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
    } else if (letter == 'n' && isFree && hasNotes(view())) {
        screen_.showsNotes = !screen_.showsNotes;
    } else {
        return std::nullopt;
    }
    return Request::None;
}

// A paste may fill a prompt, and does nothing else.
void LivePlay::paste(const Key& key) {
    const bool takesMove = screen_.phase == Phase::Playing && controller_.info().cursorGrid &&
                           !controller_.match().isOver();
    if (takesMove || screen_.phase == Phase::AskingForFile) {
        editLine(screen_.typed, key);
    } else {
        screen_.notice = "Pasted text is not played.";
    }
}

void LivePlay::click(Position place) {
    const std::optional<Position> square = squareAt(place, controller_);
    if (!square) {
        return;
    }
    // What was typed hides the cursor's meaning, so this click only goes back to the cursor.
    const bool wasTyping = !std::exchange(screen_.typed, "").empty() || controller_.isMidMove();
    controller_.dropUnfinished();
    if (*square != screen_.cursor || wasTyping) {
        screen_.cursor = *square;
        hasJustGuessed_ = false;
    } else if (hasJustGuessed_) {
        screen_.notice = "You have just guessed that square. Click another.";
    } else {
        guessAtCursor();
    }
}

// As a typed line, because a game may count on Game::read seeing every move first.
void LivePlay::guessAtCursor() {
    screen_.typed.clear();
    playLine(std::to_string(screen_.cursor.row) + ' ' + std::to_string(screen_.cursor.column));
}

void LivePlay::pressMoveKey(const Key& key, bool repeatsEnter) {
    const GameInfo& info = controller_.info();
    const std::size_t direction = directionOf(key, info);
    const bool isDirection = direction < info.directionKeys.size();
    const bool isOver = controller_.match().isOver();
    if (isLetter(key) && !isDirection) {
        screen_.notice =
            isOver ? "The game is over. Use one of the keys that are listed."
                   : "That letter is no key here. Use the arrows, or a Latin letter listed above.";
    }
    if (isOver) {
        return;
    }
    if (!info.cursorGrid) {
        if (isDirection) {
            playLine({info.directionKeys[direction]});
        }
    } else if (key.kind == KeyKind::Click) {
        click(key.place);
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
        editLine(screen_.typed, key);
    } else if (screen_.typed.size() > MAX_LINE_BYTES) {
        screen_.typed.clear();
        screen_.message = "Sorry, a typed line may have at most 4096 bytes.\n";
    } else if (!trim(screen_.typed).empty()) {
        playLine(std::exchange(screen_.typed, ""));
    } else if (!controller_.isMidMove()) {
        guessAtCursor();
    }
}

void LivePlay::pressFileNameKey(const Key& key) {
    if (key.kind != KeyKind::Enter && key.kind != KeyKind::Escape) {
        editLine(screen_.typed, key);
        return;
    }
    const std::string fileName = trim(std::exchange(screen_.typed, ""));
    const bool cancelled = key.kind == KeyKind::Escape || fileName.empty();
    show(cancelled ? Report{"Not saved.\n"} : controller_.save(fileName));
    screen_.phase = Phase::Playing;
}

void LivePlay::playLine(const std::string& line) {
    show(controller_.type(line));
    while (const std::optional<Report> report = controller_.playNext()) {
        show(*report);
        hasJustGuessed_ = true;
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
        screen_.message +=
            std::string("The squares that it speaks of are marked ") + HINTED.text + ".\n";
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
