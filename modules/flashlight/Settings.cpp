#include "flashlight/Settings.h"

#include <stdexcept>

#include "core/internal/Text.h"

namespace gridgames {
namespace {

std::optional<int> answerTo(const Question& question, std::optional<int> given, Asker& asker) {
    // An Asker is somebody else's code, so its answer gets the same check as a given number.
    const std::optional<int> answer = given ? given : asker.ask(question);
    if (answer && (*answer < question.minimum || *answer > question.maximum)) {
        throw std::invalid_argument(std::string(question.name) + " must be " +
                                    describeRange(question.minimum, question.maximum) + ", not " +
                                    std::to_string(*answer));
    }
    return answer;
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
