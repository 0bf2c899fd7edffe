// Somebody else's game, written against the headers of release 1.0.0. It must compile and play
// unchanged in every later release, so never edit it to make a test pass.
#pragma once

#include <stdexcept>
#include <string>

#include "core/Game.h"

namespace pond {

using namespace gridgames;

// A frog has three hops to reach a fly. The player either steers it or points at a lily pad.
class PondGame : public Game {
public:
    explicit PondGame(bool hasCursor) : hasCursor_(hasCursor) {}

    GameInfo info() const override {
        GameInfo info;
        info.name = "pond";
        info.title = "Pond: catch the fly.";
        info.rules = "Hop onto the fly.\n";
        info.prompt = "Hop: ";
        info.moveKeys = "arrows  hop\n";
        info.symbols = {{"o", Style::Plain, "pad"},
                        {"F", Style::Bold, "frog"},
                        {"*", Style::Red, "fly"},
                        {"~", Style::Dim, "water"},
                        {"|", Style::Cyan, "bank"}};
        if (hasCursor_) {
            info.cursorGrid = Size{2, 3};
        }
        return info;
    }

    bool setUp(const Setup& setup, Random& random, Asker& /*asker*/) override {
        deal(setup.mode, random);
        if (setup.board) {
            fly_ = {1, setup.board->lines().at(0).text.at(0) - '0'};
        }
        return true;
    }

    Setup setup() const override {
        return {rules_, {}, TextFile("pond", std::to_string(fly_.column))};
    }

    void deal(Mode mode, Random& random) override {
        rules_ = mode;
        fly_ = {1, 1 + random.below(2)};
        restart();
    }

    void restart() override { hops_ = {{0, 0}}; }

    // It refuses a hop on the spot, which play() never has to think about.
    TypedMoves read(const std::string& line, const std::string& /*unfinished*/) const override {
        if (padFor(line) == hops_.back()) {
            return {{}, "", "Sorry, a frog must hop somewhere."};
        }
        return {{line}, "", ""};
    }

    Reply play(const Move& move) override {
        if (padFor(move) == hops_.back()) {
            throw std::logic_error("read() did not give this move");
        }
        if (!isInside(padFor(move), {2, 3})) {
            return {"That is the bank.\n", false};
        }
        hops_.push_back(padFor(move));
        return {"Splash!\n"};
    }

    GameState state() const override {
        if (hops_.back() == fly_) {
            return GameState::Won;
        }
        return hops_.size() > 3 ? GameState::Lost : GameState::Playing;
    }

    View view() const override {
        const std::string status = "Hops: " + std::to_string(hops_.size() - 1) + " | " +
                                   std::string(60, '.') + " | Hungry frog\nPond is calm\n";
        View view{
            "A fly buzzes.\n", mode() ? "Clue: row 1\n" : "", picture('o'), status, "", "", hops_};
        if (state() != GameState::Playing) {
            view.ending = state() == GameState::Won ? "Gulp.\n" : "It flew off.\n";
            view.answer = picture('*');
        }
        return view;
    }

    Hint hint() const override {
        const char* const step = hops_.back().row == 0 ? "s" : "d";
        return {hasCursor_ ? "1 " + std::to_string(fly_.column) : step, "it buzzes there"};
    }

    double bestOdds() const override { return 0.5; }

private:
    // A name that Game must never take for itself.
    bool mode() const { return rules_ == Mode::Puzzle; }

    Position padFor(const std::string& move) const {
        if (hasCursor_) {
            return move.size() == 3 ? Position{move[0] - '0', move[2] - '0'} : hops_.back();
        }
        const auto steps = [&move](const char* key) { return move == key ? 1 : 0; };
        return {hops_.back().row + steps("s") - steps("w"),
                hops_.back().column + steps("d") - steps("a")};
    }

    std::string picture(char fly) const {
        std::string text = "~~~~~~~~\n| o~o~o|\n| o o o|\n";
        const auto put = [&text](Position pad, char symbol) {
            const int index = 9 * (pad.row + 1) + 2 * pad.column + 2;
            text[static_cast<std::size_t>(index)] = symbol;
        };
        put(fly_, fly);
        put(hops_.back(), 'F');
        return text;
    }

    bool hasCursor_;
    Mode rules_ = Mode::Classic;
    Position fly_;
    std::vector<Position> hops_ = {{0, 0}};
};

}  // namespace pond
