/// @file
/// Playing by single keys. Internal: not installed.
#pragma once

#include <string>

#include "console/live/LiveScreen.h"
#include "console/live/ScreenState.h"
#include "console/session/Session.h"

namespace gridgames {

/// The screen of one match, of any Game.
class LivePlay : public LiveScreen {
public:
    /// Plays through @p controller, and has @p session remember each change. Both must outlive it.
    LivePlay(Controller& controller, Session& session, bool showsNotes);

    Next press(const Key& key) override;
    void refuse(const std::string& reason) override { screen_.notice = reason; }
    Size windowNeeded() const override;
    Frame draw(int columns) const override;

    /// Whether `n` has turned the notes on.
    bool showsNotes() const { return screen_.showsNotes; }

    /// The last board and its result, to stay on the terminal afterwards.
    std::string partingText() const;

private:
    bool catchUp();
    Next requestFor(char letter) const;
    bool obeyCommand(char letter);
    void paste(const Key& key);
    void click(Position place);
    void guessAtCursor();
    void pressMoveKey(const Key& key);
    void pressCursorKey(const Key& key, std::size_t direction);
    void pressFileNameKey(const Key& key);
    void playLine(const std::string& line);
    void show(const Report& report);

    Controller& controller_;
    Session& session_;
    View view_;  // Asked for again only after a Report.
    ScreenState screen_;
    // Only a square that the player has chosen is guessed. Each Enter, guess or change of screen
    // uses the choice up, so no doubled key or click can cost a guess.
    bool hasChosen_ = false;
};

}  // namespace gridgames
