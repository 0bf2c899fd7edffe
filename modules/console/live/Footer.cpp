#include "console/live/Footer.h"

#include <algorithm>

#include "console/control/Messages.h"
#include "console/live/Palette.h"
#include "console/live/Typing.h"
#include "core/internal/Odds.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr auto WIDTH = static_cast<std::size_t>(FOOTER.columns);

void add(std::vector<InkedLine>& lines, const std::string& text, const Ink& ink = {}) {
    for (const std::string& line : split(wrap(text, FOOTER.columns), "\n")) {
        lines.push_back({line, ink});
    }
}

// A part that does not fit goes to the next line whole, so that no number leaves its label.
std::string statusOf(const View& view) {
    std::string status;
    for (const std::string& part : view.statusParts) {
        const std::size_t used = status.size() - (status.rfind('\n') + 1);
        if (!status.empty()) {
            status += used + 3 + std::min(part.size(), part.find('\n')) > WIDTH ? "\n| " : " | ";
        }
        status += part;
    }
    return status;
}

void addResult(std::vector<InkedLine>& lines, const Controller& controller, const View& view,
               const ScreenState& state) {
    const Game& game = controller.match().game();
    add(lines, view.ending, inkOf(game.state() == GameState::Won ? Role::Goal : Role::Danger));
    add(lines, describeAssistance(controller.match().assistance(), "   ") + state.standing);
    if (game.state() == GameState::Lost && view.mode == Mode::Classic) {
        const double odds = game.bestOdds();
        add(lines,
            (odds <= 0 ? ""
                       : "Best possible odds on a random board: " + describeOdds(odds) + ". ") +
                (offersPuzzle(controller, view) ? "Press p for a puzzle." : ""));
    }
}

std::string lastLine(const Controller& controller, const ScreenState& state) {
    if (state.phase == Phase::AskingForFile) {
        return promptLine("Save to file (Esc cancels): ", state.typed);
    }
    if (controller.match().isOver()) {
        return state.lastWord;
    }
    return controller.info().cursorGrid ? promptLine(controller.prompt(), state.typed) : "";
}

}  // namespace

std::vector<InkedLine> footerOf(const Controller& controller, const View& view,
                                const ScreenState& state) {
    std::vector<InkedLine> lines;
    add(lines, statusOf(view), BOLD_INK);
    const auto statusRows = static_cast<std::ptrdiff_t>(lines.size());
    add(lines, state.message);
    if (controller.match().isOver()) {
        addResult(lines, controller, view, state);
    }
    add(lines, state.notice, BOLD_INK);
    add(lines, lastLine(controller, state));
    // The newest lines matter most, so a text that is too long loses its start.
    while (lines.size() > FOOTER.rows && statusRows < FOOTER.rows) {
        lines.erase(lines.begin() + statusRows);
    }
    return lines;
}

bool offersPuzzle(const Controller& controller, const View& view) {
    return controller.info().hasPuzzle && view.mode == Mode::Classic && controller.match().isOver();
}

}  // namespace gridgames
