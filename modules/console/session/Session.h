/// @file
/// What outlasts a match. Internal: not installed.
#pragma once

#include <optional>
#include <string>

#include "console/control/Controller.h"
#include "console/session/KeptGames.h"
#include "console/session/Scorebook.h"

namespace gridgames {

/// The puzzle that everybody gets on @p day.
Start dailyStart(const GameInfo& info, Day day);

/// Owns the unfinished games, the results, and what is to be told when the program ends. Only
/// remember() writes to the state folder, and nothing that goes wrong there stops play.
class Session {
public:
    /// @param controller It must outlive the session.
    /// @param stateFolder Where to remember things, or nothing.
    Session(const Controller& controller, const std::string& stateFolder);

    /// Turns to the match that the controller has just begun from @p start.
    void follow(const Start& start);

    /// Brings the files up to date with it, and gives a line on any trouble that is new.
    std::string remember();

    /// The result of the present match, as it stands.
    std::optional<Result> result() const;

    /// The result of an earlier try at its board, if it is a puzzle at its beginning.
    std::optional<Result> earlierTry() const { return scorebook_.earlierTry(); }

    /// Its result, if another window has played on in it since this one last looked.
    std::optional<Result> lookForOtherWindow() { return scorebook_.lookForOtherWindow(); }

    /// Every result so far.
    std::vector<Result> results() const { return scorebook_.results(); }

    /// A line that says why there are none, if their file is damaged.
    std::string damageNote() const;

    /// The unfinished games besides the present one, the latest first.
    std::vector<KeptGame> keptGames() const { return keptGames_.others(); }

    /// The file in which the puzzle of that result was left, or nothing.
    std::string keptGameOf(const std::optional<Result>& puzzle) const;

    /// After a daily puzzle, a line that tells how it went and nothing about its board.
    std::string shareLine() const;

    /// After a puzzle, a line on how it was counted.
    std::string standingLine() const;

    /// Adds lines to the notes, unless they are there already. Gives what was added.
    std::string note(const std::string& lines);

    /// The next key replaces a message on the live screen, so these are told again at the end.
    const std::string& notes() const { return notes_; }

private:
    const Controller& controller_;
    KeptGames keptGames_;
    Scorebook scorebook_;
    std::string notes_;
};

}  // namespace gridgames
