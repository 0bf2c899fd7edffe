/// @file
/// Playing by single keys. Internal: not installed.
#pragma once

#include <string>

#include "console/control/Files.h"
#include "console/live/Screen.h"
#include "console/platform/Key.h"
#include "core/Match.h"

namespace gridgames {

/// What each key does on the live screen of any Game. Keys go in and frames come out, so it needs
/// no terminal of its own.
class LivePlay {
public:
    /// Continues @p match, which follows @p game.
    /// @param game Dealt again when the player asks for another round.
    /// @param match The first match.
    /// @param autosave Where the first match is saved after each move.
    /// @param seedLine How to play the first board again, or empty.
    LivePlay(Game& game, Match match, Autosave autosave, const std::string& seedLine);

    /// Sets the size of the window. While it is too small, no key but `q` does anything.
    void resize(Size window) { window_ = window; }

    /// Acts on one key.
    void press(Key key);

    /// The screen as it should look now.
    Frame draw() const { return drawScreen(match_, screen_, window_); }

    /// Whether the player has quit.
    bool hasLeft() const { return hasLeft_; }

    /// The last board and its result, to stay on the terminal afterwards.
    std::string partingText() const;

    /// How to play again each board whose seed was drawn, one a line.
    const std::string& seedLines() const { return seedLines_; }

private:
    void showNewMatch(const std::string& seedLine);
    bool obeyCommand(char letter);
    void pressMoveKey(Key key);
    void pressCursorKey(Key key);
    void pressFileNameKey(Key key);
    void editTyped(Key key);
    void dropTyped();
    void playLine(const std::string& line);
    void pointAt(const Move& move);
    void playAgain(Mode mode);

    Game& game_;
    GameInfo info_;
    Match match_;
    Autosave autosave_;
    ScreenState screen_;
    Size window_ = {24, 80};
    std::string seedLines_;
    bool hasLeft_ = false;
    bool justEnteredLine_ = false;
};

}  // namespace gridgames
