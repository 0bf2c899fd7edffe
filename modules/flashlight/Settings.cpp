#include "flashlight/Settings.h"

#include <stdexcept>

#include "core/internal/Text.h"

namespace gridgames {
namespace {

std::optional<int> answerTo(const Question& question, std::optional<int> given, Asker& asker) {
    if (!given) {
        return asker.ask(question);
    }
    if (*given < question.minimum || *given > question.maximum) {
        throw std::invalid_argument(std::string(question.name) + " must be " +
                                    describeRange(question.minimum, question.maximum));
    }
    return given;
}

}  // namespace

std::optional<Settings> askSettings(std::optional<int> items, std::optional<int> turns,
                                    Asker& asker) {
    items = answerTo(ITEMS_QUESTION, items, asker);
    if (!items) {
        return std::nullopt;
    }
    turns = answerTo(TURNS_QUESTION, turns, asker);
    if (!turns) {
        return std::nullopt;
    }
    return Settings{*items, *turns};
}

}  // namespace gridgames
