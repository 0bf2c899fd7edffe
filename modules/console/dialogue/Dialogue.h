/// @file
/// Playing by typed lines. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/control/Controller.h"
#include "console/dialogue/LineReader.h"
#include "core/internal/system/Console.h"

namespace gridgames {

/// The plain dialogue of any Game: a prompt, a typed line, the answer, and again.
/// Its functions throw IoError if input ends or output fails, and InputError for too long a line.
class Dialogue : public Asker {
public:
    /// A dialogue about the game that @p info describes.
    Dialogue(GameInfo info, const Console& console);

    std::optional<int> ask(const Question& question) override;

    /// Plays until the match is over or the player quits.
    void play(Controller& controller);

    /// Plays @p moves, printing each as if it had been typed at a prompt. Reads no input.
    void replay(Controller& controller, const std::vector<Move>& moves);

private:
    std::string promptOnce(const std::string& prompt);
    std::optional<std::string> promptFor(const std::string& prompt, const Controller* controller);
    void print(const Report& report, const Match& match) const;
    void showOpening(const Match& match) const;
    void show(const Match& match) const;

    GameInfo info_;
    Console console_;
    LineReader lines_;
};

}  // namespace gridgames
