/// @file
/// What both the dialogue and the live screen say. Internal: not installed.
#pragma once

#include <string>

#include "core/Match.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {

/// The answer to quitting.
constexpr const char* GOODBYE = "Goodbye.\n";

/// What a wrong answer to @p question gets.
inline std::string refusalFor(const Question& question) {
    return "Sorry, type " + describeRange(question.minimum, question.maximum) + ".\n";
}

/// The line that passes on any doubt about the game's board file.
inline std::string describeDoubt(const Game& game) {
    const std::string doubt = game.view().doubt;
    return doubt.empty() ? "" : "Note: " + printable(doubt) + ".\n";
}

/// "Undos used: N" and "Hints used: N", each only if N is not 0, and each followed by @p end.
inline std::string describeAssistance(Assistance used, const char* end = "\n") {
    return (used.undos > 0 ? "Undos used: " + std::to_string(used.undos) + end : "") +
           (used.hints > 0 ? "Hints used: " + std::to_string(used.hints) + end : "");
}

}  // namespace gridgames
