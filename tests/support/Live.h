// A live screen without a terminal.
#pragma once

#include "console/live/Palette.h"
#include "console/menu/Lobby.h"
#include "console/platform/KeyDecoder.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "support/Helpers.h"

namespace gridgames {

// The bytes that a terminal sends for a press of the left button, and for its release.
inline std::string click(int row, int column) {
    const std::string code =
        "\x1B[<0;" + std::to_string(column + 1) + ';' + std::to_string(row + 1);
    return code + 'M' + code + 'm';
}

// It is given keys as text, and is read back as text.
class Live {
public:
    // Plays a game that has been set up.
    explicit Live(std::unique_ptr<Game> game, const std::optional<std::string>& saveFile = {})
        : Live(std::move(game), {Source::SameBoard}, "", saveFile) {}

    Live(std::unique_ptr<Game> game, const Start& start, const std::string& stateFolder,
         const std::optional<std::string>& saveFile = {})
        : game_(std::move(game)),
          controller_(*game_, saveFile),
          session_(controller_, stateFolder),
          play_(controller_, session_, start, SMALLEST_WINDOW) {}

    Session& session() { return session_; }

    const Controller& controller() { return controller_; }

    Lobby& play() { return play_; }

    // Gives the screen after the keys.
    std::string type(const std::string& bytes) {
        for (const char byte : bytes) {
            if (const std::optional<Key> key = decoder_.feed(byte)) {
                play_.press(*key);
            }
        }
        if (const std::optional<Key> key = decoder_.pause()) {
            play_.press(*key);
        }
        std::vector<std::string> rows(60);
        for (const Patch& patch : patches()) {
            std::string& row = rows.at(static_cast<std::size_t>(patch.start.row));
            row += repeat(" ", patch.start.column - screenWidth(row)) + patch.text;
        }
        std::string screen;
        for (const std::string& row : rows) {
            screen += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
        }
        return screen.substr(0, screen.find_last_not_of('\n') + 2);
    }

    // All that is drawn in one ink, or in a role's, without its spaces.
    std::string textIn(const Ink& ink) const {
        std::string text;
        for (const Patch& patch : patches()) {
            text += patch.ink == ink ? replaceAll(patch.text, " ", "") : "";
        }
        return text;
    }

    std::string textIn(Role role) const { return textIn(inkOf(role)); }

    std::vector<Patch> patches() const {
        const Frame frame = play_.draw();
        return frame.changesSince(Frame(frame.size()));
    }

private:
    std::unique_ptr<Game> game_;
    Controller controller_;
    Session session_;
    Lobby play_;
    KeyDecoder decoder_;
};

}  // namespace gridgames
