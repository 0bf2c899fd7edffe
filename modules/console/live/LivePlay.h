/// @file
/// Playing by single keys. Internal: not installed.
#pragma once

#include <string>

#include "console/control/Controller.h"
#include "console/live/Screen.h"
#include "console/platform/Key.h"

namespace gridgames {

/// What each key does on the live screen of any Game. Keys go in and frames come out, so it needs
/// no terminal of its own.
class LivePlay {
public:
    /// Plays through @p controller, which must outlive it.
    explicit LivePlay(Controller& controller);

    /// Sets the size of the window. While it is too small, keys do nothing, except to quit.
    void resize(Size window) { window_ = window; }

    /// Acts on one key.
    void press(const Key& key);

    /// The screen as it should look now.
    Frame draw() const { return drawScreen(controller_, screen_, window_); }

    /// Whether the player has quit.
    bool hasLeft() const { return hasLeft_; }

    /// The last board and its result, to stay on the terminal afterwards.
    std::string partingText() const;

    /// Every Report::note so far. The next key replaces one on the screen, so they are told again.
    const std::string& notes() const { return notes_; }

private:
    View view() const;
    void showNewMatch();
    bool obeyCommand(char letter);
    void paste(const std::string& text);
    void pressMoveKey(const Key& key, bool repeatsEnter);
    void pressCursorKey(const Key& key, std::size_t direction);
    void pressFileNameKey(const Key& key);
    void editTyped(const Key& key);
    void playLine(const std::string& line);
    void show(const Report& report);

    Controller& controller_;
    ScreenState screen_;
    Size window_ = SMALLEST_WINDOW;
    std::string notes_;
    bool hasLeft_ = false;
    KeyKind lastKey_ = KeyKind::Redraw;
};

}  // namespace gridgames
