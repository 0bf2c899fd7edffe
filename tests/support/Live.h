// A live screen without a terminal.
#pragma once

#include "console/live/LivePlay.h"
#include "console/live/Palette.h"
#include "console/platform/KeyDecoder.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "support/Helpers.h"

namespace gridgames {

// It is given keys as text, and is read back as text.
class Live {
public:
    explicit Live(std::unique_ptr<Game> game, const std::optional<std::string>& saveFile = {})
        : game_(std::move(game)),
          controller_(*game_, Match(*game_), saveFile),
          play_(controller_) {}

    const Controller& controller() const { return controller_; }

    LivePlay& play() { return play_; }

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
    LivePlay play_;
    KeyDecoder decoder_;
};

}  // namespace gridgames
