#include "course/homework3/play/PlayedGame.h"

#include <utility>

namespace course::homework3 {

Guesses padded(Guesses guesses, Position filler) {
    guesses.resize(static_cast<std::size_t>(mostGuesses()), filler);
    return guesses;
}

PlayedGame::PlayedGame(Guesses guesses, std::vector<std::string> typed, Transcript transcript)
    : guesses_(std::move(guesses)), typed_(std::move(typed)), transcript_(std::move(transcript)) {
    Layout layout;
    outputs_.push_back(readOutput(transcript_.opening, layout));
    for (const std::string& reply : transcript_.replies) {
        outputs_.push_back(readOutput(reply, layout));
    }
    length_ = findLength();
}

std::string PlayedGame::typedUpTo(int turn) const {
    std::string text;
    for (std::size_t index = 0; static_cast<int>(index) < turn && index < typed_.size(); ++index) {
        text += (index == 0 ? "" : ", ") +
                typed_[index].substr(0, typed_[index].find_last_not_of('\n') + 1);
    }
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

bool PlayedGame::hasGuessed(Position tile, int turn) const {
    const auto first = std::find(guesses_.begin(), guesses_.end(), tile);
    return first != guesses_.end() && first - guesses_.begin() < turn;
}

const Output& PlayedGame::at(int turn) const {
    static const Output nothing;
    return turn >= 0 && turn <= turnsRead() ? outputs_[static_cast<std::size_t>(turn)] : nothing;
}

Grid PlayedGame::lastGridAt(int turn) const {
    return at(turn).grids.empty() ? Grid() : at(turn).grids.back();
}

Excerpt PlayedGame::excerpt(int first, int last) const {
    return transcript_.excerpt(static_cast<std::size_t>(first), static_cast<std::size_t>(last));
}

const Grid* PlayedGame::hiddenBoardAt(int turn) const {
    const Grid* board = nullptr;
    int mostSecrets = 1;  // A single one may be a found rock that is drawn in the wrong place.
    for (const Grid& grid : at(turn).grids) {
        int secrets = 0;
        for (const Position tile : everyTile()) {
            const bool isItem = grid.at(tile) == ROCK || grid.at(tile) == EXIT;
            secrets += isItem && !hasGuessed(tile, turn) ? 1 : 0;
        }
        if (secrets > mostSecrets) {
            board = &grid;
            mostSecrets = secrets;
        }
    }
    return board;
}

int PlayedGame::findLength() const {
    int length = 0;
    for (int turn = 1; turn <= turnsRead(); ++turn) {
        // A program with a fault may show the hidden board after every guess.
        if (hiddenBoardAt(turn) != nullptr && hiddenBoardAt(turn + 1) == nullptr) {
            return turn;
        }
        // Without it, a turn counts if it has a grid, or was asked for as the first one was.
        const bool wasAskedFor =
            length == turn - 1 && at(turn - 1).lastMessage == at(0).lastMessage;
        if (wasAskedFor || !at(turn).grids.empty()) {
            length = turn;
        }
    }
    return length;
}

bool PlayedGame::hasFlooded(int turn) const {
    return lastGridAt(turn).count("L") > lastGridAt(0).count("L");
}

bool PlayedGame::isOver() const {
    const bool hasEnded = exit().stop == Stop::Ended && !transcript_.wantsMore;
    return hasEnded || (finalBoard() != nullptr && length_ < mostGuesses());
}

bool PlayedGame::isWhole() const {
    const bool showsAGrid = std::any_of(outputs_.begin() + 1, outputs_.end(),
                                        [](const Output& output) { return !output.grids.empty(); });
    return showsAGrid && length_ > 1 && isOver() && !brokeDown();
}

bool PlayedGame::brokeDown() const {
    // After the end it may wait for a key, or ask a question that our next guess does not answer.
    const bool isAfterTheEnd =
        finalBoard() != nullptr && (turnsRead() > length_ || exit().stop == Stop::TimedOut);
    return exit().stop != Stop::Ended && !isAfterTheEnd;
}

}  // namespace course::homework3
