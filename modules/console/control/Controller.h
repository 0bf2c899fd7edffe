/// @file
/// What a player can do, whichever way it is asked for. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/control/Saver.h"
#include "core/Match.h"

namespace gridgames {

/// What came of one request. Each text is whole lines, or empty.
struct Report {
    std::string message;                  ///< What the game or the controller says.
    std::string saving = {};              ///< What became of a save. It may hold a file's name.
    bool showsBoard = false;              ///< Whether a move was played or taken back.
    Move move = {};                       ///< The move that was played or suggested, if any.
    std::optional<Position> target = {};  ///< Its square, if the game names one.
    std::vector<Position> squares = {};   ///< The squares that a hint speaks of.
    std::string note = {};                ///< What to know besides, such as where a backup is.
    std::string savedTo = {};             ///< The file's name, after a save that was asked for.
};

/// Owns the match, the file of `--save` and any half-typed move. The dialogue and the live screen
/// only turn lines or keys into calls here, and the reports into output.
class Controller {
public:
    /// Takes over @p match, which follows @p game, and saves it at once if there is a file.
    /// @param game Reads the typed lines.
    /// @param match The match.
    /// @param saveFile Kept up to date after every move, undo and hint.
    /// @param saver The one that has loaded and written this run's records so far.
    /// @throws IoError if that save fails, so that nobody plays on in the belief that it works.
    Controller(const Game& game, Match&& match, std::optional<std::string> saveFile = {},
               Saver saver = {});

    /// Not copyable: two matches would share one game.
    Controller(const Controller&) = delete;
    /// Not assignable, for the same reason.
    Controller& operator=(const Controller&) = delete;

    /// The match, to look at.
    const Match& match() const { return match_; }

    /// The facts about its game.
    const GameInfo& info() const { return info_; }

    /// Lines that the player should read before the first move, if any.
    const std::string& openingNote() const { return openingNote_; }

    /// Whether the game gives hints. Only a game in progress can tell, so it is true after the end.
    bool hasHints() const;

    /// Whether the start of a move has been typed, and the next line must finish it.
    bool isMidMove() const { return !unfinished_.empty(); }

    /// What asks for the next line.
    const std::string& prompt() const { return isMidMove() ? info_.secondPrompt : info_.prompt; }

    /// Forgets the start of a move.
    void dropUnfinished() { unfinished_.clear(); }

    /// Reads a typed line, whose moves then wait for playNext(). Reports any refusal.
    Report type(const std::string& line);

    /// Plays the next waiting move. Gives nothing once they are all played, or the game is over.
    std::optional<Report> playNext();

    /// Plays a move that has been read already, as in a replay.
    Report play(const Move& move);

    /// Takes back the last move.
    Report undo();

    /// Suggests a move.
    Report hint();

    /// Saves the match once, under a name as the player typed it.
    Report save(const std::string& typedName);

    /// For the next match's controller.
    const Saver& saver() const { return saver_; }

private:
    Report autosaved(Report report);

    const Game& game_;
    GameInfo info_;
    Match match_;
    std::optional<std::string> saveFile_;
    Saver saver_;
    std::string openingNote_;
    std::string unfinished_;
    std::vector<Move> waiting_;  // The last is the next.
};

}  // namespace gridgames
