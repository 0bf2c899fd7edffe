#include "console/live/LivePlay.h"

#include <utility>

#include "console/control/Messages.h"
#include "console/live/Footer.h"
#include "console/live/Legend.h"
#include "console/live/Palette.h"
#include "console/live/Screen.h"
#include "console/live/TextAdapter.h"
#include "console/live/Typing.h"
#include "core/internal/Text.h"
#include "core/internal/system/Console.h"
#include "core/internal/system/FileNames.h"

namespace gridgames {
namespace {

// Both are in the order of GameInfo::directionKeys.
constexpr KeyKind ARROWS[] = {KeyKind::Up, KeyKind::Left, KeyKind::Down, KeyKind::Right};
constexpr Position STEPS[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

// Of any alphabet.
bool isLetter(const Key& key) {
    return (letterOf(key) >= 'a' && letterOf(key) <= 'z') || (key.character & 0x80) != 0;
}

// A student who has made n the key for north should get north.
bool isFree(char letter, const GameInfo& info) {
    return info.directionKeys.find(letter) == std::string::npos;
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

Start easyPuzzle(const GameInfo& info) {
    return info.puzzles.empty()
               ? Start{Source::SameAnswers, {Mode::Puzzle, {}, std::nullopt}}
               : Start{Source::Setup, {Mode::Puzzle, {info.puzzles.front()}, std::nullopt}};
}

}  // namespace

LivePlay::LivePlay(Controller& controller, Session& session, bool showsNotes)
    : controller_(controller),
      session_(session),
      view_(typedViewOf(controller.match().game(), controller.info())) {
    screen_.message =
        (controller.match().isOver() ? view_.review : view_.intro) + controller.openingNote();
    session.note(controller.openingNote());
    screen_.offersHints = controller.hasHints();
    screen_.showsNotes = showsNotes;
    if (const std::optional<Result> earlier = session.earlierTry()) {
        screen_.notice = "You have played this board, so this try is counted apart.";
        if (earlier->state == GameState::Playing) {
            screen_.notice +=
                " After a move here, the try that you left unfinished is counted apart too. To go "
                "on with that one instead, press m and choose Continue.";
        }
    } else if (view_.mode == Mode::Puzzle) {
        screen_.notice = session.damageNote();
    }
}

Size LivePlay::windowNeeded() const {
    return windowFor(controller_.info(), view_);
}

Frame LivePlay::draw(int columns) const {
    return drawScreen(controller_, view_, screen_, columns);
}

Next LivePlay::press(const Key& key) {
    screen_.notice.clear();
    const char letter = letterOf(key);
    Next next;
    // A key that acts at once was meant for a board that is out of date. A digit only starts a
    // guess.
    if (screen_.phase == Phase::Playing && catchUp() && !isDigit(letter)) {
        return requestFor(letter);
    }
    if (key.kind == KeyKind::Paste) {
        paste(key);
    } else if (screen_.phase == Phase::AskingForFile) {
        pressFileNameKey(key);
    } else if (std::exchange(screen_.phase, Phase::Playing) == Phase::ShowingHelp) {
        next.go = letter == 'm' ? Go::Menu : Go::Nowhere;
    } else if (next = requestFor(letter); next.go == Go::Nowhere && !obeyCommand(letter)) {
        pressMoveKey(key);
    }
    hasChosen_ = hasChosen_ && key.kind != KeyKind::Enter && next.go == Go::Nowhere;
    return next;
}

// Two windows on one puzzle play one game. To play on from an older move would be an undo.
bool LivePlay::catchUp() {
    const std::optional<Result> puzzle = session_.lookForOtherWindow();
    if (!puzzle) {
        return false;
    }
    screen_.typed.clear();
    hasChosen_ = false;
    const std::string file = session_.keptGameOf(puzzle);
    const bool canFollow = puzzle->state == GameState::Playing && !file.empty();
    if (const std::optional<Report> report = canFollow ? controller_.catchUp(file) : std::nullopt) {
        session_.follow({Source::File, {}, {}, file});
        screen_.notice = "You played on in another window. Choose your move from here.\n";
        show(*report);
    } else {
        screen_.notice =
            "You got further in another window, so to play on here is counted apart.\n";
    }
    return true;
}

Next LivePlay::requestFor(char letter) const {
    const bool isOver = controller_.match().isOver();
    if (letter == 'q') {
        return {Go::Quit};
    }
    if (letter == 'm' && (isFree(letter, controller_.info()) || isOver)) {
        return {Go::Menu};
    }
    if (letter == 'r' && isOver) {
        return {Go::Play, {Source::SameAnswers, {*view_.mode, {}, std::nullopt}}};
    }
    return letter == 'p' && offersPuzzle(controller_, view_)
               ? Next{Go::Play, easyPuzzle(controller_.info())}
               : Next();
}

// Gives false if the letter is no command just now.
bool LivePlay::obeyCommand(char letter) {
    const bool isOver = controller_.match().isOver();
    if (letter == '?') {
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
        const Report report = controller_.hint();
        show(report);
        hasChosen_ = !report.move.empty();
    } else if (letter == 'n' && isFree(letter, controller_.info()) && hasNotes(view_)) {
        screen_.showsNotes = !screen_.showsNotes;
    } else {
        return false;
    }
    return true;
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
    const std::optional<Position> square = squareAt(place, controller_.info(), view_);
    if (!square) {
        return;
    }
    // What was typed hides the cursor's meaning, so this click only goes back to the cursor.
    const bool wasTyping = !std::exchange(screen_.typed, "").empty() || controller_.isMidMove();
    controller_.dropUnfinished();
    if (*square == screen_.cursor && hasChosen_ && !wasTyping) {
        guessAtCursor();
    } else {
        screen_.cursor = *square;
        hasChosen_ = true;
    }
}

// As a typed line, because a game may count on Game::read seeing every move first.
void LivePlay::guessAtCursor() {
    screen_.typed.clear();
    playLine(std::to_string(screen_.cursor.row) + ' ' + std::to_string(screen_.cursor.column));
}

void LivePlay::pressMoveKey(const Key& key) {
    const GameInfo& info = controller_.info();
    const std::size_t direction = directionOf(key, info);
    const bool isDirection = direction < info.directionKeys.size();
    const bool isOver = controller_.match().isOver();
    if (isLetter(key) && !isDirection) {
        screen_.notice =
            isOver ? "The game is over. Use one of the keys that are listed."
                   : "That letter is no key here. Use the arrows, or one of the keys listed above.";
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
        hasChosen_ = true;
    } else if (key.kind != KeyKind::Enter) {
        editLine(screen_.typed, key);
    } else if (screen_.typed.size() > MAX_LINE_BYTES) {
        screen_.typed.clear();
        screen_.message = "Sorry, a typed line may have at most 4096 bytes.\n";
    } else if (!trim(screen_.typed).empty()) {
        playLine(std::exchange(screen_.typed, ""));
    } else if (hasChosen_ && !controller_.isMidMove()) {
        guessAtCursor();
    } else if (!controller_.isMidMove()) {
        screen_.notice = "Choose a square first: move the [ ], click a square, or type one.";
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
    screen_.message = controller_.type(line).message;
    while (const std::optional<Report> report = controller_.playNext()) {
        show(*report);
        hasChosen_ = false;
    }
}

// In a game with a cursor, also puts that on the square of the move or the hint.
void LivePlay::show(const Report& report) {
    view_ = typedViewOf(controller_.match().game(), controller_.info());
    screen_.notice += session_.remember();
    if (report.showsBoard && controller_.match().isOver()) {
        const std::string shareLine = session_.shareLine();
        screen_.standing = session_.standingLine();
        screen_.lastWord = shareLine.empty() ? controller_.seedLine() : shareLine;
    }
    const std::string review = report.showsBoard ? view_.review : "";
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
    session_.note(report.note);
    if (const std::optional<Size> grid = controller_.info().cursorGrid) {
        const std::optional<Position> target =
            report.target ? report.target : squareNamedBy(report.move);
        screen_.cursor = target && isInside(*target, *grid) ? *target : screen_.cursor;
    }
}

std::string LivePlay::partingText() const {
    const Match& match = controller_.match();
    if (!match.isOver()) {
        return view_.grid + view_.status + GOODBYE;
    }
    return view_.answer + view_.status + view_.ending + describeAssistance(match.assistance());
}

}  // namespace gridgames
