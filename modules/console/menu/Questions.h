/// @file
/// Answering a game's questions between two keys. Internal: not installed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/Setup.h"

namespace gridgames {

/// Game::setUp() waits for each answer, but the live screen handles one key and returns. So this
/// Asker gives the answers that it has, notes the next question and quits. Once that is answered
/// too, the game is set up afresh.
class Questions : public Asker {
public:
    std::optional<int> ask(const Question& question) override {
        if (given_ < answers_.size()) {
            return answers_[given_++];
        }
        open_ = question;
        return std::nullopt;
    }

    /// The question that still needs an answer, if any was asked.
    const std::optional<Question>& open() const { return open_; }

    /// Answers it, and gets ready to be asked from the first question again.
    void answer(int number) {
        answered_ += open_->prompt + std::to_string(number) + '\n';
        answers_.push_back(number);
        given_ = 0;
        open_.reset();
    }

    /// Each answered question with its answer, one a line.
    const std::string& answered() const { return answered_; }

private:
    std::vector<int> answers_;
    std::size_t given_ = 0;
    std::optional<Question> open_;
    std::string answered_;
};

}  // namespace gridgames
