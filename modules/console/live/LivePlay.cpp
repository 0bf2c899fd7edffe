#include "console/live/LivePlay.h"

#include <utility>

#include "console/control/Messages.h"
#include "console/control/Seeds.h"
#include "console/dialogue/LineReader.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// An arrow and the letter that does the same.
struct DirectionKey {
    KeyKind arrow;
    char letter;
    Position step;
};

constexpr DirectionKey DIRECTION_KEYS[] = {{KeyKind::Up, 'w', {-1, 0}},
                                           {KeyKind::Left, 'a', {0, -1}},
                                           {KeyKind::Down, 's', {1, 0}},
                                           {KeyKind::Right, 'd', {0, 1}}};

char letterOf(Key key) {
    return lowerCase({key.character})[0];
}

const DirectionKey* directionOf(Key key) {
    for (const DirectionKey& direction : DIRECTION_KEYS) {
        if (key.kind == direction.arrow || letterOf(key) == direction.letter) {
            return &direction;
        }
    }
    return nullptr;
}

}  // namespace

LivePlay::LivePlay(Game& game, Match match, Autosave autosave, const std::string& seedLine)
    : game_(game), info_(game.info()), match_(std::move(match)), autosave_(std::move(autosave)) {
    showNewMatch(seedLine);
}

void LivePlay::showNewMatch(const std::string& seedLine) {
    screen_ = ScreenState();
    screen_.message = match_.isOver() ? "" : game_.view().intro;
    screen_.seedLine = seedLine;
    seedLines_ += seedLine;
}

void LivePlay::press(Key key) {
    // In the dialogue an extra Enter after a typed line is free. Here it would guess again.
    if (std::exchange(justEnteredLine_, false) && key.kind == KeyKind::Enter) {
        return;
    }
    const char letter = letterOf(key);
    // A move that the player cannot see would be a turn lost.
    const bool mayQuit = letter == 'q' && screen_.phase != Phase::AskingForFile;
    if (!hasRoomForScreen(window_) && !mayQuit && screen_.phase != Phase::AskingToQuit) {
        return;
    }
    switch (screen_.phase) {
        case Phase::Playing:
            if (!obeyCommand(letter) && !match_.isOver()) {
                pressMoveKey(key);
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
    const bool isOver = match_.isOver();
    if (letter == 'q') {
        hasLeft_ = isOver;
        screen_.phase = Phase::AskingToQuit;
    } else if (letter == '?') {
        screen_.phase = Phase::ShowingHelp;
    } else if (letter == 'f') {
        screen_.typed.clear();
        screen_.phase = Phase::AskingForFile;
    } else if (letter == 'u' && !isOver) {
        dropTyped();
        const bool undone = match_.undo();
        screen_.message =
            undone ? "Move taken back.\n" + autosave_.update(match_) : NOTHING_TO_UNDO;
    } else if (letter == 'h' && !isOver) {
        dropTyped();
        const Hint hint = match_.hint();
        screen_.message = describeHint(hint) + autosave_.update(match_);
        pointAt(hint.move);
    } else if (letter == 'r' && isOver) {
        playAgain(game_.setup().mode);
    } else if (letter == 'p' && offersPuzzle(match_)) {
        playAgain(Mode::Puzzle);
    } else {
        return false;
    }
    return true;
}

void LivePlay::pressMoveKey(Key key) {
    if (info_.cursorGrid) {
        pressCursorKey(key);
    } else if (const DirectionKey* direction = directionOf(key)) {
        playLine({direction->letter});
    }
}

void LivePlay::pressCursorKey(Key key) {
    const DirectionKey* direction = directionOf(key);
    if (direction != nullptr || key.kind == KeyKind::Escape) {
        // Going back to the cursor abandons what was typed, so Enter always means what is in sight.
        dropTyped();
    }
    if (direction != nullptr) {
        const Position next{screen_.cursor.row + direction->step.row,
                            screen_.cursor.column + direction->step.column};
        screen_.cursor = isInside(next, *info_.cursorGrid) ? next : screen_.cursor;
    } else if (key.kind != KeyKind::Enter) {
        editTyped(key);
    } else if (screen_.typed.size() > MAX_LINE_BYTES) {
        screen_.typed.clear();
        screen_.message = "Sorry, a typed line may have at most 4096 bytes.\n";
    } else if (!trim(screen_.typed).empty()) {
        playLine(std::exchange(screen_.typed, ""));
        justEnteredLine_ = true;
    } else if (screen_.unfinished.empty()) {
        screen_.typed.clear();
        playLine(std::to_string(screen_.cursor.row) + ' ' + std::to_string(screen_.cursor.column));
    }
}

void LivePlay::pressFileNameKey(Key key) {
    if (key.kind != KeyKind::Enter && key.kind != KeyKind::Escape) {
        editTyped(key);
        return;
    }
    const std::string fileName = trim(std::exchange(screen_.typed, ""));
    const bool cancelled = key.kind == KeyKind::Escape || fileName.empty();
    screen_.message = cancelled ? "Not saved.\n" : saveAndReport(match_, fileName);
    screen_.phase = Phase::Playing;
}

void LivePlay::editTyped(Key key) {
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

void LivePlay::dropTyped() {
    screen_.typed.clear();
    screen_.unfinished.clear();
}

void LivePlay::playLine(const std::string& line) {
    const TypedMoves typed = game_.read(line, screen_.unfinished);
    screen_.unfinished = typed.unfinished;
    screen_.message = typed.refusal + '\n';
    for (const Move& move : typed.moves) {
        if (match_.isOver()) {
            break;
        }
        const Reply reply = match_.play(move);
        screen_.message = reply.message + (reply.costSomething ? autosave_.update(match_) : "");
        pointAt(move);
    }
}

// In a game with a cursor, puts it on the square that a move names.
void LivePlay::pointAt(const Move& move) {
    const std::vector<std::string> numbers = split(move, " ");
    if (!info_.cursorGrid || numbers.size() != 2) {
        return;
    }
    const auto row = parseInRange(numbers[0], 0, info_.cursorGrid->rows - 1);
    const auto column = parseInRange(numbers[1], 0, info_.cursorGrid->columns - 1);
    if (row && column) {
        screen_.cursor = {static_cast<int>(*row), static_cast<int>(*column)};
    }
}

void LivePlay::playAgain(Mode mode) {
    autosave_.stop();  // Its file keeps the game that has just ended.
    const std::uint32_t seed = drawSeed();
    Random random(seed);
    game_.deal(mode, random);
    match_ = Match(game_);
    showNewMatch(describeSeed(game_, seed));
}

std::string LivePlay::partingText() const {
    const View view = game_.view();
    if (!match_.isOver()) {
        return view.grid + view.status + GOODBYE;
    }
    return view.answer + view.status + view.ending + describeAssistance(match_.assistance());
}

}  // namespace gridgames
