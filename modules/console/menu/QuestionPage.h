/// @file
/// A game's opening questions. Internal: not installed.
#pragma once

#include <utility>

#include "console/menu/Page.h"

namespace gridgames {

/// Game::setUp() waits for each answer, but a screen handles one key and returns. So this Asker
/// gives the answers that it has, notes the next question and quits. Once that is answered too, the
/// game is set up afresh.
class Questions : public Asker {
public:
    /// With the answers so far.
    explicit Questions(std::vector<int> answers) : answers_(std::move(answers)) {}

    std::optional<int> ask(const Question& question) override;

    /// The question that still needs an answer, if any was asked.
    const std::optional<Question>& open() const { return open_; }

private:
    friend class QuestionPage;

    std::vector<int> answers_;
    std::vector<Question> answered_;
    std::optional<Question> open_;
};

/// The rules, and the question that is open. It takes whole lines, as the dialogue does.
class QuestionPage : public Page {
public:
    /// For the @p questions that @p start has led to. The facts must outlive the page.
    QuestionPage(const GameInfo& info, Start start, Questions questions);

private:
    Next take(const Key& key) override;
    Text text() const override;

    const GameInfo& info_;
    Start start_;
    Questions questions_;
    std::string typed_;
};

}  // namespace gridgames
