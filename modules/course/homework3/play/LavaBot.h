// Plays a student's program, typing the way that it wants.
#pragma once

#include "course/homework3/play/InputFormat.h"

namespace course::homework3 {

class LavaBot {
public:
    // Finds out how the program wants its input. Each value of `series` gives other boards.
    LavaBot(GameRunner& runner, unsigned series);

    // Plays the board with this number.
    PlayedGame play(int board, const Guesses& guesses) const;
    PlayedGame play(int board, const Guesses& guesses, const InputFormat& format) const;

    struct Game {
        int board;
        PlayedGame played;
    };

    // Those that were typed in its own way, so that nothing in them is bad input.
    const std::vector<Game>& games() const { return games_; }

    // Types such a game to another build, as far as it went.
    Transcript replay(const Game& game, GameRunner& other) const;

    const PlayedGame& firstGame() const { return detected_.firstGame; }
    bool isUnderstood() const { return detected_.isUnderstood; }
    const InputFormat& format() const { return detected_.format; }
    void adopt(const InputFormat& format) { detected_.format = format; }

    bool isTimeShort() const { return runner_.isTimeShort(); }

private:
    GameRunner& runner_;
    unsigned series_;
    mutable std::vector<Game> games_;
    DetectedFormat detected_;
};

}  // namespace course::homework3
