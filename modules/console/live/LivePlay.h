/// @file
/// Playing by single keys. Internal: not installed.
#pragma once

#include <string>

#include "console/control/Controller.h"
#include "console/live/Screen.h"
#include "console/platform/Key.h"

namespace gridgames {

/// What a key asks for that goes beyond the match.
enum class Request {
    None,   ///< Nothing.
    Quit,   ///< To leave the program.
    Menu,   ///< The menu.
    Again,  ///< The same settings on a new board.
    Puzzle  ///< An easy puzzle.
};

/// What each key does in a match of any Game. Keys go in and frames come out, so it needs
/// no terminal of its own.
class LivePlay {
public:
    /// Plays through @p controller, which must outlive it.
    explicit LivePlay(Controller& controller, bool showsNotes = false);

    /// Sets the size of the window. While it is too small, keys do nothing, except to quit.
    void resize(Size window) { window_ = window; }

    /// Acts on one key.
    Request press(const Key& key);

    /// Notes a key that went elsewhere, so that an Enter which is doubled there costs nothing here.
    void overhear(const Key& key) { lastKey_ = key.kind; }

    /// What the screen shows besides the match.
    ScreenState& state() { return screen_; }

    /// The screen as it should look now.
    Frame draw() const { return drawScreen(controller_, screen_, window_); }

    /// The last board and its result, to stay on the terminal afterwards.
    std::string partingText() const;

    /// Every Report::note so far. The next key replaces one on the screen, so they are told again.
    const std::string& notes() const { return notes_; }

private:
    View view() const;
    std::optional<Request> obeyCommand(char letter);
    void paste(const Key& key);
    void click(Position place);
    void guessAtCursor();
    void pressMoveKey(const Key& key, bool repeatsEnter);
    void pressCursorKey(const Key& key, std::size_t direction);
    void pressFileNameKey(const Key& key);
    void playLine(const std::string& line);
    void show(const Report& report);

    Controller& controller_;
    ScreenState screen_;
    Size window_ = SMALLEST_WINDOW;
    std::string notes_;
    KeyKind lastKey_ = KeyKind::Redraw;
    bool hasJustGuessed_ = false;  // With the cursor where it is now.
};

}  // namespace gridgames
