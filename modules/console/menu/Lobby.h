/// @file
/// The loop that chooses the screen. Internal: not installed.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "console/live/LivePlay.h"

namespace gridgames {

/// Hands each key to the screen that is showing, and goes where that says.
class Lobby {
public:
    /// Starts @p first, or shows its first question. The first two must outlive the lobby.
    /// @throws InputError or IoError, as Controller::start() does.
    Lobby(Controller& controller, Session& session, const Start& first, Size window);

    /// Takes over the terminal until the player quits.
    void run();

    /// Sets the size of the window. While it is too small, keys do nothing, except to quit.
    void resize(Size window) { window_ = window; }

    /// The window that the present screen needs.
    Size windowNeeded() const { return screen().windowNeeded(); }

    /// Acts on one key.
    void press(const Key& key);

    /// The screen as it should look now.
    Frame draw() const;

    /// Whether the player has quit, or the first match needs a larger window than it got.
    bool hasLeft() const { return stage_ == Stage::Left || isOutgrown(); }

    /// Whether it is the second. That match is then for the dialogue to play.
    bool isOutgrown() const { return stage_ == Stage::Outgrown; }

    /// The last board and its result, to stay on the terminal afterwards.
    std::string partingText() const;

private:
    enum class Stage { Playing, AskingToQuit, Left, Outgrown };

    LiveScreen& screen() const { return pages_.empty() ? *match_ : *pages_.back(); }
    void go(const Next& next);
    void play(const Start& start, const std::vector<int>& answers);
    void begin(const Start& start, const std::vector<int>& answers);

    Controller& controller_;
    Session& session_;
    Size window_;
    Stage stage_ = Stage::Playing;
    std::unique_ptr<LivePlay> match_;
    std::vector<std::unique_ptr<LiveScreen>> pages_;  // In front of the match. The last one shows.
};

}  // namespace gridgames
