#include "console/menu/Lobby.h"

#include <algorithm>
#include <utility>

#include "console/control/Messages.h"
#include "console/live/Palette.h"
#include "console/live/Screen.h"
#include "console/live/Typing.h"
#include "console/menu/Menu.h"
#include "console/menu/OpenPage.h"
#include "console/menu/QuestionPage.h"
#include "console/menu/ResultsPage.h"
#include "console/platform/Terminal.h"
#include "core/internal/system/System.h"

namespace gridgames {

Lobby::Lobby(Controller& controller, Session& session, const Start& first, Size window)
    : controller_(controller), session_(session), window_(window) {
    play(first, {});
}

void Lobby::run() {
    const bool useColour = environmentVariable("NO_COLOR").empty();
    Terminal terminal;  // Its destructor restores the terminal, also when an error is thrown.
    std::optional<Frame> shown;
    while (!hasLeft()) {
        if (!shown) {
            resize(windowSize());
        }
        Frame frame = draw();
        // A large grid's frame is taller than the menu's.
        if (!shown || shown->size().rows != frame.size().rows) {
            terminal.clear();
            shown = Frame(frame.size());
        }
        if (!useColour) {
            frame.removeColours();
        }
        terminal.draw(frame.changesSince(*shown), frame.cursor());
        shown = std::move(frame);

        const Key key = terminal.waitForKey();
        if (key.kind == KeyKind::Redraw) {
            shown.reset();
        } else {
            press(key);
        }
    }
}

void Lobby::press(const Key& key) {
    const char letter = letterOf(key);
    if (stage_ == Stage::AskingToQuit) {
        if (key.kind != KeyKind::Paste) {
            stage_ = letter == 'q' ? Stage::Left : Stage::Playing;
        }
        go({letter == 'm' ? Go::Menu : Go::Nowhere});
    } else if (hasRoom(window_, windowNeeded())) {
        go(screen().press(key));
    } else {
        go({letter == 'q' ? Go::Quit : Go::Nowhere});  // An unseen move would be a turn lost.
    }
}

void Lobby::go(const Next& next) {
    const GameInfo& info = controller_.info();
    // Until there is a match, its first question stands in for it.
    const std::size_t bottom = match_ ? 0 : 1;
    switch (next.go) {
        case Go::Nowhere:
            break;
        case Go::Back:
            pages_.resize(std::max(pages_.size() - 1, bottom));
            break;
        case Go::Menu:
            pages_.resize(bottom);
            pages_.push_back(std::make_unique<ListPage>(info, mainMenu(controller_, session_)));
            break;
        case Go::Continue:
            pages_.push_back(
                std::make_unique<ListPage>(info, unfinishedGames(controller_, session_)));
            break;
        case Go::Open:
            pages_.push_back(std::make_unique<OpenPage>(info));
            break;
        case Go::Results:
            pages_.push_back(std::make_unique<ResultsPage>(info, session_.results()));
            screen().refuse(session_.damageNote());
            break;
        case Go::Play:
            try {
                play(next.start, next.answers);
            } catch (const InputError& error) {
                screen().refuse("Sorry, " + printable(error.what()) + ".\n");
            }
            break;
        case Go::Match:
            pages_.clear();
            break;
        case Go::Quit:
            stage_ = Stage::Left;
            if (controller_.isInMidGame() || (pages_.empty() && !controller_.match().isOver())) {
                stage_ = Stage::AskingToQuit;
                pages_.clear();
            }
            break;
    }
}

// A daily puzzle goes on where it was left, so that nobody loses their streak by starting it again.
void Lobby::play(const Start& start, const std::vector<int>& answers) {
    Start resumed = start;
    resumed.source = Source::File;
    resumed.file.clear();
    if (start.isDaily) {
        const Day day = {static_cast<int>(*start.seed)};
        resumed.file = session_.keptGameOf(dailyResult(session_.results(), day));
    }
    try {
        if (!resumed.file.empty()) {
            return begin(resumed, {});
        }
    } catch (const InputError& error) {
        begin(start, answers);
        return screen().refuse(session_.note("Note: " + printable(error.what()) + ".\n"));
    }
    begin(start, answers);
}

void Lobby::begin(const Start& start, const std::vector<int>& answers) {
    // Of a board that was never played, nothing needs to be told afterwards.
    const bool leavesBoard = match_ && hasBegun(controller_.match()) &&
                             start.source != Source::SameBoard && !controller_.seedLine().empty();
    const std::string lastWords =
        session_.shareLine() + (leavesBoard ? "Earlier game: " + controller_.seedLine() : "");
    Questions questions(answers);
    if (controller_.start(start, questions)) {
        session_.note(lastWords);
        session_.follow(start);
        const bool isFirst = !match_;
        match_ =
            std::make_unique<LivePlay>(controller_, session_, !isFirst && match_->showsNotes());
        pages_.clear();
        stage_ = isFirst && !hasRoom(window_, windowNeeded()) ? Stage::Outgrown : stage_;
    } else if (questions.open()) {
        // Each question takes the place of the one before it.
        pages_.resize(pages_.size() - (answers.empty() ? 0 : 1));
        pages_.push_back(std::make_unique<QuestionPage>(controller_.info(), start, questions));
    } else {
        stage_ = Stage::Left;
    }
}

Frame Lobby::draw() const {
    const Size needed = windowNeeded();
    Frame frame =
        hasRoom(window_, needed) ? screen().draw(window_.columns) : askForRoom(window_, needed);
    if (stage_ == Stage::AskingToQuit) {
        std::string question = "Press q again to quit, or any other key to play on.";
        const Position place = {frame.size().rows - 1, 0};
        question.resize(static_cast<std::size_t>(window_.columns), ' ');
        frame.write(place, question, BOLD_INK);
        frame.placeCursor({place});
    }
    return frame;
}

std::string Lobby::partingText() const {
    return match_ ? match_->partingText() : GOODBYE;
}

}  // namespace gridgames
