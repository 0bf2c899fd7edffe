// A game whose guesses were aimed at known tiles, beside what the rules make of them.
#pragma once

#include <string>
#include <utility>

#include "course/homework3/play/Evidence.h"
#include "course/homework3/play/GuessPlan.h"

namespace course::homework3 {

class Scenario {
public:
    // With `showsSecrets`, the program is known to give its hidden board away in every turn.
    Scenario(GuessPlan plan, PlayedGame game, bool showsSecrets)
        : plan_(std::move(plan)), game_(std::move(game)), showsSecrets_(showsSecrets) {}

    const PlayedGame& game() const { return game_; }

    // The turn of the last aimed guess, and what the program printed in it.
    int lastTurn() const { return static_cast<int>(plan_.guesses.size()); }
    const Output& lastOutput() const { return game_.at(lastTurn()); }

    // How many guesses the program allowed after that. Throws a Failure if it came to no end.
    int guessesLeft() const;

    // Whether the first guess of each got the same words, and did the same.
    bool isAnsweredLike(const Scenario& other) const;

    // Whether the last grid of a turn has its lava where the rules have it.
    bool showsTheLava(int turn) const;

    // Whether some grid of a turn is the visible one, or the hidden one. A tile that was guessed
    // may have a mark of the student's own.
    bool showsTheVisibleGrid(int turn) const;
    bool showsTheHiddenGrid(int turn) const;

    // Throws a Failure with the guesses and the output of a turn, unless `holds`.
    void require(bool holds, int turn, const std::string& sentence) const;

    // Requires that the game ends so many guesses after the last aimed one.
    void requireGuessesLeft(int count) const;

private:
    bool shows(const Grid& one, const Grid& other, int turn) const;
    const Dungeon& after(int turn) const;

    GuessPlan plan_;
    PlayedGame game_;
    bool showsSecrets_;
};

}  // namespace course::homework3
