/// @file
/// Playing by typed lines. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/control/Files.h"
#include "console/dialogue/LineReader.h"
#include "console/platform/Console.h"
#include "core/Match.h"

namespace gridgames {

/// The plain dialogue of any Game: a prompt, a typed line, the answer, and again.
/// Its functions throw IoError if input ends or output fails, and InputError for too long a line.
class Dialogue : public Asker {
public:
    /// A dialogue about the game that @p info describes.
    Dialogue(GameInfo info, const Console& console);

    std::optional<int> ask(const Question& question) override;

    /// Plays until the match is over or the player quits.
    void play(Match& match, const Autosave& autosave);

    /// Plays @p moves, printing each as if it had been typed at a prompt. Reads no input.
    void replay(Match& match, const std::vector<Move>& moves);

private:
    std::string promptOnce(const std::string& prompt);
    std::optional<std::string> promptFor(const std::string& prompt);
    bool obeyCommand(const std::string& line, Match& match, const Autosave& autosave);
    void playLine(const std::string& line, Match& match, const Autosave& autosave);
    void showOpening(const Match& match) const;
    void show(const Match& match) const;

    GameInfo info_;
    Console console_;
    LineReader lines_;
    std::string unfinished_;  // The start of a move that the next line must finish.
};

}  // namespace gridgames
