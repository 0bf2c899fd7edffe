/// @file
/// What a player can do, whichever way it is asked for. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/control/Saver.h"
#include "console/control/Start.h"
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

/// Whether there has been a move, a hint or an undo.
bool hasBegun(const Match& match);

/// Owns the game in play: one match after another, the file of `--save` and any half-typed move.
/// The dialogue and the live screen only turn lines or keys into calls here, and the reports into
/// output.
class Controller {
public:
    /// @param game It must outlive the controller.
    /// @param saveFile Follows the first match, at its start and after every move, undo and hint.
    explicit Controller(Game& game, std::optional<std::string> saveFile = {});

    /// Not copyable: two matches would share one game.
    Controller(const Controller&) = delete;
    /// Not assignable, for the same reason.
    Controller& operator=(const Controller&) = delete;

    /// Starts a match in place of the present one, which goes on if that fails.
    /// @return False if @p asker gave no answer.
    /// @throws InputError if a board or a record is wrong.
    /// @throws IoError if the first save fails, so that nobody plays on in the belief that it
    /// works.
    bool start(const Start& start, Asker& asker);

    /// Goes on from a later record of the present match. Gives nothing if that does not load.
    std::optional<Report> catchUp(const std::string& fileName);

    /// For a replay: goes back to the match's first move, and gives the moves that it had.
    std::vector<Move> rewind();

    /// Whether any match has been started. Most of the functions below need one.
    bool hasMatch() const { return match_.has_value(); }

    /// The match, to look at.
    const Match& match() const { return match_.value(); }

    /// Whether there is a match that has begun and is not over.
    bool isInMidGame() const { return match_ && hasBegun(*match_) && !match_->isOver(); }

    /// How to play its board again, if the player has not said which it is.
    const std::string& seedLine() const { return seedLine_; }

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

private:
    std::optional<Match> begin(const Start& start, std::uint32_t seed, Asker& asker, Saver& saver);
    void restore(const Setup& setup);
    Report autosaved(Report report);

    Game& game_;
    GameInfo info_;
    std::optional<Match> match_;
    std::optional<std::string> saveFile_;
    Saver saver_;
    std::string seedLine_;
    std::string openingNote_;
    std::string unfinished_;
    std::vector<Move> waiting_;  // The last is the next.
};

}  // namespace gridgames
