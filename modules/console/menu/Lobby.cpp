#include "console/menu/Lobby.h"

#include <utility>

#include "console/control/FileNames.h"
#include "console/control/Messages.h"
#include "console/live/Typing.h"
#include "console/menu/Pages.h"

namespace gridgames {
namespace {

// Moves `index` one up or down for an arrow, w or s, within `count`. Gives false for other keys.
bool step(std::size_t& index, std::size_t count, const Key& key) {
    const bool isUp = key.kind == KeyKind::Up || letterOf(key) == 'w';
    const bool isDown = key.kind == KeyKind::Down || letterOf(key) == 's';
    index -= isUp && index > 0 ? 1 : 0;
    index += isDown && index + 1 < count ? 1 : 0;
    return isUp || isDown;
}

}  // namespace

Lobby::Lobby(Session& session, const Start& first, Size window)
    : session_(session), window_(window) {
    start(first);
}

void Lobby::resize(Size window) {
    window_ = window;
    if (play_) {
        play_->resize(window);
    }
}

void Lobby::start(const Start& start, Questions questions) {
    typed_.clear();
    if (!session_.start(start, questions)) {
        asking_ = start;
        questions_ = questions;
        place_ = questions.open() ? Place::Question : Place::Outside;
        return;
    }
    const bool isOutgrown = !play_ && !hasRoom(window_, windowNeeded(session_.controller()));
    place_ = isOutgrown ? Place::Outgrown : Place::Match;
    notes_ = notes() + session_.controller().openingNote();
    const bool showsNotes = play_ && play_->state().showsNotes;
    play_.emplace(session_.controller(), showsNotes);
    play_->resize(window_);
    if (session_.scorebook().knowsTheBoard()) {
        play_->state().notice =
            "You have played this board, so it is counted apart. To go on with a game of it that "
            "you left, press m and choose Continue.";
    }
}

void Lobby::press(const Key& key) {
    message_.clear();
    if (std::exchange(wasJustPicked_, false) && key.kind == KeyKind::Enter) {
        play_->state().notice = "The game has begun. A number in the menu needs no Enter.";
    } else if (place_ == Place::Match) {
        pressInMatch(key);
        return;
    } else if (!hasRoom(window_, SMALLEST_WINDOW)) {
        if (letterOf(key) == 'q') {
            quit();
        }
    } else if (place_ == Place::Question) {
        pressAtQuestion(key);
    } else if (place_ == Place::Menu) {
        pressInMenu(key);
    } else if (place_ == Place::FileName) {
        pressAtFileName(key);
    } else if (place_ == Place::Results) {
        pressInResults(key);
    }
    if (play_) {
        play_->overhear(key);
    }
}

void Lobby::pressInMatch(const Key& key) {
    const bool wasOver = session_.controller().match().isOver();
    const Request request = play_->press(key);
    session_.remember();
    if (!wasOver && session_.controller().match().isOver()) {
        const std::string shareLine = session_.shareLine();
        shareLines_ += shareLine;
        play_->state().standing = session_.standingLine();
        play_->state().lastWord = shareLine.empty() ? session_.seedLine() : shareLine;
    }
    if (takeTroubles()) {
        play_->state().notice =
            "There is trouble with the files that remember your games. Press m to see it.";
    }
    if (request == Request::Quit) {
        place_ = Place::Outside;
    } else if (request == Request::Menu) {
        showMenu();
    } else if (request == Request::Puzzle) {
        start(easyPuzzle(session_.info()));
    } else if (request == Request::Again) {
        start({Source::SameAnswers,
               {session_.controller().match().game().setup().mode, {}, std::nullopt}});
    }
}

// Whole lines, as in the dialogue. The rules are in sight, so `help` has nothing to add.
void Lobby::pressAtQuestion(const Key& key) {
    const bool goesBack = key.kind == KeyKind::Escape && typed_.empty() && !menu_.empty();
    if (letterOf(key) == 'm' || goesBack) {
        showMenu();
    } else if (letterOf(key) == 'q' && lowerCase(typed_) == "q") {
        quit();
    } else if (key.kind == KeyKind::Escape) {
        typed_.clear();
    } else if (key.kind != KeyKind::Enter) {
        editLine(typed_, key);
    } else {
        const Question question = *questions_.open();
        const std::string line = lowerCase(trim(std::exchange(typed_, "")));
        if (const auto number = parseInRange(line, question.minimum, question.maximum)) {
            questions_.answer(static_cast<int>(*number));
            start(asking_, questions_);
        } else if (line == "q" || line == "quit") {
            quit();
        } else if (!line.empty() && line != "help" && line != "?") {
            message_ = refusalFor(question);
        }
    }
}

void Lobby::showMenu() {
    place_ = Place::Menu;
    menu_ = menuFor(session_);
    takeTroubles();
}

void Lobby::pressInMenu(const Key& key) {
    const char letter = letterOf(key);
    std::optional<std::size_t> picked;
    if (key.kind == KeyKind::Enter) {
        picked = chosen_;
    } else if (key.kind == KeyKind::Click) {
        picked = menuEntryAt(key.place);
    } else if (isDigit(letter)) {
        picked = letter == '0' ? 9 : letter - '1';
    } else if (key.kind == KeyKind::Escape || letter == 'm') {
        place_ = play_ ? Place::Match : Place::Question;
    } else if (letter == 'q') {
        quit();
    } else {
        step(chosen_, menu_.size(), key);
    }
    if (picked && *picked < menu_.size()) {
        chosen_ = *picked;
        choose(MenuEntry(menu_[chosen_]));  // A copy, because choosing may renew the menu.
        wasJustPicked_ = isDigit(letter) && place_ == Place::Match;
    }
}

void Lobby::choose(const MenuEntry& entry) {
    switch (entry.action) {
        case Action::Unavailable:
            break;
        case Action::Start:
            start(entry.start);
            break;
        case Action::Daily:
            start(dailyStart(session_.info(), today()));
            break;
        case Action::Continue:
            if (isInMidGame(session_)) {
                place_ = Place::Match;
            } else {
                open(session_.keptGame().file().read().name);
            }
            break;
        case Action::Open:
            typed_.clear();
            place_ = Place::FileName;
            break;
        case Action::ShowResults:
            results_ = session_.scorebook().results();
            firstKind_ = 0;
            place_ = Place::Results;
            break;
    }
}

void Lobby::open(const std::string& fileName) {
    try {
        start({Source::File, {}, {}, {}, fileName});
    } catch (const InputError& error) {
        session_.keptGame().file().distrust(
            fileName);  // If it is that one, it must not be replaced.
        menu_ = menuFor(session_);
        message_ = "Sorry, " + printable(error.what()) + ".\n";
    }
}

void Lobby::pressAtFileName(const Key& key) {
    if (key.kind == KeyKind::Escape || (key.kind == KeyKind::Enter && trim(typed_).empty())) {
        typed_.clear();
        place_ = Place::Menu;
    } else if (key.kind == KeyKind::Enter) {
        const std::string name = typed_;
        open(fileMeantBy(trim(name)));
        typed_ = place_ == Place::FileName ? name : "";  // A wrong name stays, to be corrected.
    } else {
        editLine(typed_, key);
    }
}

void Lobby::pressInResults(const Key& key) {
    if (!step(firstKind_, kindsIn(results_).size(), key)) {
        place_ = Place::Menu;
    }
}

// In mid-game, the match asks first.
void Lobby::quit() {
    place_ = isInMidGame(session_) ? Place::Match : Place::Outside;
    if (play_) {
        play_->state().phase = Phase::AskingToQuit;
    }
}

bool Lobby::takeTroubles() {
    const std::string fresh = session_.takeNotes();
    notes_ += fresh;
    troubles_ += fresh;
    return !fresh.empty();
}

Frame Lobby::draw() const {
    const GameInfo& info = session_.info();
    switch (place_) {
        case Place::Question:
            return drawPage(info,
                            questionPage(info, asking_.setup.mode, questions_, message_, typed_),
                            window_);
        case Place::Menu:
            return drawPage(info, menuPage(menu_, chosen_, troubles_ + message_), window_);
        case Place::FileName: {
            Page page = menuPage(menu_, chosen_,
                                 message_ + promptLine("Open the file (Esc cancels): ", typed_));
            page.chosen.reset();
            return drawPage(info, page, window_);
        }
        case Place::Results:
            return drawPage(info, resultsPage(results_, firstKind_, troubles_), window_);
        default:
            return play_ ? play_->draw() : Frame(window_);
    }
}

std::string Lobby::partingText() const {
    return (play_ ? play_->partingText() : GOODBYE) + shareLines_;
}

}  // namespace gridgames
