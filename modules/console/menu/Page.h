/// @file
/// A screen of text with no board. Internal: not installed.
#pragma once

#include <optional>

#include "console/live/Footer.h"
#include "console/live/LiveScreen.h"

namespace gridgames {

/// Lines under the game's title. Below them come any refusal, and then any prompt.
class Page : public LiveScreen {
public:
    /// With the title of that game.
    explicit Page(const GameInfo& info) : title_(info.title) {}

    Next press(const Key& key) final;
    void refuse(const std::string& reason) final { refusal_ = reason; }
    Frame draw(int columns) const final;

protected:
    /// What a page shows.
    struct Text {
        std::vector<InkedLine> body = {};  ///< Its end is cut off if the rest needs the room.
        std::string prompt = {};           ///< From promptLine(), or nothing.
        std::optional<Position> cursor =
            {};  ///< The place of what is chosen, if there is no prompt.

        /// Adds the lines of @p paragraph to the body, and an empty one after them.
        void add(const std::string& paragraph, const Ink& ink = {});
    };

    /// The row of the body's first line.
    static constexpr int BODY_ROW = 2;

    /// Acts on one key.
    virtual Next take(const Key& key) = 0;

    /// What it shows now.
    virtual Text text() const = 0;

private:
    std::string title_;
    std::string refusal_;
};

/// The text with at least one space after it, and at least @p width long.
std::string padded(std::string text, std::size_t width);

/// Moves @p index one up or down within @p count, for an arrow, w or s. Gives false for other keys.
bool step(std::size_t& index, std::size_t count, const Key& key);

}  // namespace gridgames
