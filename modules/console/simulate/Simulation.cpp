#include "console/simulate/Simulation.h"

#include <chrono>
#include <ostream>

#include "console/simulate/Statistics.h"

namespace gridgames {
namespace {

class NobodyToAsk : public Asker {
public:
    std::optional<int> ask(const Question& question) override {
        throw InputError(std::string("--simulate asks nothing, so it needs --") + question.name +
                         " N");
    }
};

// Redraws one line of a terminal a few times a second. A short run ends before it first appears.
class ProgressBar {
public:
    ProgressBar(std::ostream& out, int total) : out_(out), total_(total) {}

    void update(int done) {
        // Reading the clock takes a good part of a short game's time, so it is read now and then.
        if (done % 64 != 0 || Clock::now() - lastDrawn_ < std::chrono::milliseconds(250)) {
            return;
        }
        lastDrawn_ = Clock::now();
        isShown_ = true;
        const double share = static_cast<double>(done) / total_;
        std::string bar(static_cast<std::size_t>(share * WIDTH), '#');
        bar.resize(WIDTH, '.');
        out_ << "\r[" << bar << "] " << static_cast<int>(share * 100) << '%' << std::flush;
    }

    void erase() const {
        if (isShown_) {
            out_ << '\r' << std::string(WIDTH + sizeof("[] 100%"), ' ') << '\r' << std::flush;
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t WIDTH = 30;

    std::ostream& out_;
    int total_;
    Clock::time_point lastDrawn_ = Clock::now();
    bool isShown_ = false;
};

}  // namespace

void simulate(Game& game, const Setup& setup, Random& random, int games, const Console& console) {
    NobodyToAsk nobody;
    game.setUp(setup, random, nobody);

    Statistics statistics;
    ProgressBar progress(console.err, games);
    for (int played = 1; played <= games; ++played) {
        const int moves = game.followHints();
        statistics.add(game.state(), moves);
        if (setup.board) {
            game.restart();
        } else {
            game.deal(setup.mode, random);
        }
        if (console.errIsTerminal) {
            progress.update(played);
        }
    }
    progress.erase();

    // The formulas are about random boards. They say nothing about one from a file.
    const double odds = setup.board ? -1 : game.bestOdds();
    statistics.print(odds < 0 ? std::nullopt : std::optional(odds), console.out);
}

}  // namespace gridgames
