/// @file
/// The live screen as a whole: the questions, the menu, and each match. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/live/LivePlay.h"
#include "console/menu/Menu.h"
#include "console/menu/Questions.h"

namespace gridgames {

/// Hands each key to the LivePlay of the present match, or to the page that is shown in its place.
/// Keys go in and frames come out, so it needs no terminal of its own.
class Lobby {
public:
    /// Starts @p first, or shows its first question. The session must outlive the lobby.
    /// @throws InputError or IoError, as Session::start() does.
    Lobby(Session& session, const Start& first, Size window);

    /// Sets the size of the window. While it is too small, keys do nothing, except to quit.
    void resize(Size window);

    /// Acts on one key.
    void press(const Key& key);

    /// The screen as it should look now.
    Frame draw() const;

    /// Whether the player has quit, or the first match needs a larger window than it got.
    bool hasLeft() const { return place_ == Place::Outside || isOutgrown(); }

    /// Whether it is the second. That match is then for the dialogue to play.
    bool isOutgrown() const { return place_ == Place::Outgrown; }

    /// The last board and its result, to stay on the terminal afterwards.
    std::string partingText() const;

    /// Every note so far. The next key replaces one on the screen, so they are told again.
    std::string notes() const { return notes_ + (play_ ? play_->notes() : ""); }

private:
    enum class Place { Question, Match, Menu, FileName, Results, Outside, Outgrown };

    void start(const Start& start, Questions questions = {});
    void open(const std::string& fileName);
    void showMenu();
    void choose(const MenuEntry& entry);
    void quit();
    void pressInMatch(const Key& key);
    void pressAtQuestion(const Key& key);
    void pressInMenu(const Key& key);
    void pressAtFileName(const Key& key);
    void pressInResults(const Key& key);
    bool takeTroubles();

    Session& session_;
    Size window_;
    Place place_ = Place::Outside;
    std::optional<LivePlay> play_;
    Start asking_;  // The start that the questions are for.
    Questions questions_;
    std::vector<MenuEntry> menu_;
    std::size_t chosen_ = 0;
    std::vector<Result> results_;
    std::size_t firstKind_ = 0;
    std::string typed_;
    std::string message_;
    std::string notes_;
    std::string troubles_;        // With the state folder. The menu keeps them in sight.
    bool wasJustPicked_ = false;  // By its number, which many people follow with Enter.
    std::string shareLines_;
};

}  // namespace gridgames
