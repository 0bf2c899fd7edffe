/// @file
/// The matches of one run, and what is remembered of them. Internal: not installed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "console/control/Controller.h"
#include "console/session/KeptGame.h"
#include "console/session/Scorebook.h"

namespace gridgames {

/// Where a match comes from.
enum class Source {
    Setup,        ///< Start::setup, and the answers to any questions that it leaves.
    SameAnswers,  ///< A new board with the last answers, in the mode of Start::setup.
    SameBoard,    ///< The last board, from its beginning.
    File          ///< The record in Start::file.
};

/// How a match is to begin. The command line and the menu both make one of these.
struct Start {
    Source source = Source::Setup;           ///< Which of the other members count.
    Setup setup = {};                        ///< The rules, and what need not be asked.
    std::optional<std::uint32_t> seed = {};  ///< Nothing to draw one.
    std::optional<Day> daily = {};           ///< Its date, if this is a daily puzzle.
    std::string file = {};                   ///< The name of a record.
};

/// The puzzle that everybody gets on @p day.
Start dailyStart(const GameInfo& info, Day day);

/// Starts each match and gives it a Controller. Only remember() writes to the state folder.
class Session {
public:
    /// @param game It must outlive the session.
    /// @param saveFile The file of `--save`, which follows the first match only.
    /// @param stateFolder Where results and the unfinished game are kept, or nothing.
    Session(Game& game, std::optional<std::string> saveFile, const std::string& stateFolder);

    /// Starts a match in place of the present one, which goes on if that fails.
    /// @return False if @p asker gave no answer.
    /// @throws InputError if a board or a record is wrong, and IoError as a Controller does.
    bool start(const Start& start, Asker& asker);

    /// The facts about the game.
    const GameInfo& info() const { return info_; }

    /// Whether any match has been started.
    bool hasMatch() const { return controller_.has_value(); }

    /// The controller of the present match. The next start() ends its life.
    Controller& controller() { return controller_.value(); }

    /// Brings the results and the unfinished game up to date with the present match.
    void remember();

    /// The unfinished game.
    KeptGame& keptGame() { return keptGame_; }

    /// The results.
    Scorebook& scorebook() { return scorebook_; }

    /// The lines that name any new trouble with either.
    std::string takeNotes();

    /// How to play the present board again, if its seed was drawn.
    const std::string& seedLine() const { return seedLine_; }

    /// The same for every board so far, one a line.
    const std::string& seedLines() const { return seedLines_; }

    /// After a daily puzzle, a line that tells how it went and nothing about its board.
    std::string shareLine() const;

    /// After a puzzle, a line on how it was counted.
    std::string standingLine();

private:
    std::optional<Match> begin(const Start& start, std::uint32_t seed, Asker& asker, Saver& saver);

    Game& game_;
    GameInfo info_;
    std::optional<std::string> saveFile_;
    std::optional<Controller> controller_;
    KeptGame keptGame_;
    Scorebook scorebook_;
    std::optional<Day> daily_;
    std::string seedLine_;
    std::string seedLines_;
};

}  // namespace gridgames
