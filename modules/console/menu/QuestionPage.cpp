#include "console/menu/QuestionPage.h"

#include "console/control/Messages.h"
#include "console/live/Palette.h"
#include "console/live/Typing.h"

namespace gridgames {

std::optional<int> Questions::ask(const Question& question) {
    if (answered_.size() == answers_.size()) {
        open_ = question;
        return std::nullopt;
    }
    answered_.push_back(question);
    return answers_[answered_.size() - 1];
}

QuestionPage::QuestionPage(const GameInfo& info, Start start, Questions questions)
    : Page(info), info_(info), start_(std::move(start)), questions_(std::move(questions)) {}

Next QuestionPage::take(const Key& key) {
    if (letterOf(key) == 'm') {
        return {Go::Menu};
    }
    if (key.kind == KeyKind::Escape) {
        return {std::exchange(typed_, "").empty() ? Go::Back : Go::Nowhere};
    }
    editLine(typed_, key);
    if (key.kind != KeyKind::Enter && lowerCase(typed_) != "qq") {
        return {};
    }
    const Question& question = *questions_.open();
    const std::string line = lowerCase(trim(std::exchange(typed_, "")));
    if (const auto number = parseInRange(line, question.minimum, question.maximum)) {
        Next next{Go::Play, start_, questions_.answers_};
        next.answers.push_back(static_cast<int>(*number));
        return next;
    }
    if (line == "q" || line == "qq" || line == "quit") {
        return {Go::Quit};
    }
    // The rules are in sight, so `help` has nothing to add.
    refuse(line.empty() || line == "help" || line == "?" ? "" : refusalFor(question));
    return {};
}

Page::Text QuestionPage::text() const {
    const bool isPuzzle = start_.setup.mode == Mode::Puzzle;
    Text page;
    page.add(info_.rules);
    page.add(isPuzzle ? "A puzzle can always be won." : info_.prospects);
    page.add(std::string("Press m for the menu") +
                 (info_.hasPuzzle && !isPuzzle ? ", with puzzles that thinking wins" : "") +
                 ". Type quit to leave.",
             BOLD_INK);
    for (std::size_t index = 0; index < questions_.answered_.size(); ++index) {
        page.body.push_back(
            {questions_.answered_[index].prompt + std::to_string(questions_.answers_[index]), {}});
    }
    page.prompt = promptLine(questions_.open()->prompt, typed_);
    return page;
}

}  // namespace gridgames
