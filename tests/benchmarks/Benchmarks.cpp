// docs/developing.md has the latest figures.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <numeric>
#include <random>

#include "console/live/Screen.h"
#include "flashlight/FlashlightGame.h"
#include "lava/LavaGame.h"
#include "support/TakesTheMost.h"

namespace gridgames {
namespace {

// For the flashlight hunt that is 25 items and 50 turns.
void start(Game& game, Mode mode, std::uint32_t seed) {
    Random random(seed);
    TakesTheMost asker;
    game.setUp({mode, {}, std::nullopt}, random, asker);
}

// The best of three, so that a hiccup of the computer does not pass for a slow case.
template <typename Action>
double secondsFor(Action action) {
    std::chrono::duration<double> best = std::chrono::hours(1);
    for (int attempt = 0; attempt < 3; ++attempt) {
        const auto before = std::chrono::steady_clock::now();
        action();
        best = std::min<std::chrono::duration<double>>(best,
                                                       std::chrono::steady_clock::now() - before);
    }
    return best.count();
}

// The share won shows that the two lava loops really do the same work.
void reportGames(benchmark::State& state, int wins) {
    state.SetItemsProcessed(state.iterations());
    state.counters["won"] = benchmark::Counter(wins, benchmark::Counter::kAvgIterations);
}

void lavaGames(benchmark::State& state) {
    LavaGame game({});
    start(game, Mode::Classic, 1);
    Random random(1);
    int wins = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        game.deal(Mode::Classic, random);
        game.followHints();
        wins += game.state() == GameState::Won ? 1 : 0;
    }
    reportGames(state, wins);
}

void lavaPuzzles(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        LavaGame game({});
        Random random(1);
        for (int puzzle = 0; puzzle < 100'000; ++puzzle) {
            game.deal(Mode::Puzzle, random);
            game.followHints();
        }
    }
}

// The same generator, shuffle and guesses, on two bare arrays.
bool playBareLavaGame(std::mt19937& twister) {
    char hidden[10][5];
    char visible[10][5];
    std::memset(hidden, 'X', sizeof hidden);
    std::memset(visible, 'X', sizeof visible);
    unsigned deck[50];
    std::iota(deck, deck + 50, 0U);
    for (unsigned dealt = 0; dealt < 15; ++dealt) {
        std::swap(deck[dealt], deck[dealt + static_cast<unsigned>(twister()) % (50 - dealt)]);
        hidden[deck[dealt] / 5][deck[dealt] % 5] = dealt < 5 ? 'E' : 'R';
    }
    int dryRows = 10;
    // Tiles tried from the start of the lowest dry row, going on into the row above.
    int tried = 0;
    for (int guess = 0; guess < 10; ++guess) {
        const int row = dryRows - 1 - tried / 5;
        const int column = tried % 5;
        if (hidden[row][column] == 'E') {
            return true;
        }
        ++tried;
        if (hidden[row][column] == 'R') {
            visible[row][column] = 'R';
        } else {
            --dryRows;
            std::memset(hidden[dryRows], 'L', 5);
            std::memset(visible[dryRows], 'L', 5);
            tried = std::max(tried - 5, 0);
        }
        benchmark::DoNotOptimize(visible);
    }
    return false;
}

void bareLavaGames(benchmark::State& state) {
    std::mt19937 twister(1);
    int wins = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        wins += playBareLavaGame(twister) ? 1 : 0;
    }
    reportGames(state, wins);
}

// Reports the slowest hint of 100 games. Hints are followed, except that the first moves of every
// other game are wasted, which leaves the advisor more clues to weigh.
void reportSlowestHint(benchmark::State& state, Game& game, Mode mode,
                       const std::vector<Move>& waste) {
    for ([[maybe_unused]] const auto iteration : state) {
        double slowest = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            start(game, mode, seed);
            for (std::size_t move = 0; game.state() == GameState::Playing; ++move) {
                Hint hint;
                slowest = std::max(slowest, secondsFor([&] { hint = game.hint(); }));
                game.play(seed % 2 == 0 && move < waste.size() ? waste[move] : hint.move);
            }
        }
        state.SetIterationTime(slowest);
    }
}

void slowestLavaHint(benchmark::State& state, Mode mode) {
    LavaGame game({});
    // A first guess outside the grid leaves the longest search: no sure win, and five guesses.
    reportSlowestHint(state, game, mode, {"-1 0", "0 0", "0 0"});
}

void slowestFlashlightHint(benchmark::State& state, Mode mode) {
    std::vector<Move> pacing(100, "a");
    for (std::size_t move = 0; move < pacing.size(); move += 2) {
        pacing[move] = "d";
    }
    FlashlightGame game;
    reportSlowestHint(state, game, mode, pacing);
}

void slowestPuzzleSetUp(benchmark::State& state) {
    FlashlightGame game;
    for ([[maybe_unused]] const auto iteration : state) {
        double slowest = 0;
        for (std::uint32_t seed = 0; seed < 1000; ++seed) {
            slowest = std::max(slowest, secondsFor([&] { start(game, Mode::Puzzle, seed); }));
        }
        state.SetIterationTime(slowest);
    }
}

// Lays out the larger game's screen late in a puzzle, and finds all that must be drawn.
void drawFrame(benchmark::State& state) {
    FlashlightGame game;
    start(game, Mode::Puzzle, 1);
    Controller controller(game);
    TakesTheMost asker;
    controller.start({Source::SameBoard}, asker);
    for (int move = 0; move < 80; ++move) {
        controller.play(game.hint().move);
    }
    const Frame blank({24, 80});
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(drawScreen(controller, game.view(), {}, 80).changesSince(blank));
    }
}

void once(benchmark::internal::Benchmark* search) {
    search->UseManualTime()->Iterations(1)->Unit(benchmark::kMicrosecond);
}

BENCHMARK(lavaGames);
BENCHMARK(bareLavaGames);
BENCHMARK(lavaPuzzles)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(slowestLavaHint, classic, Mode::Classic)->Apply(once);
BENCHMARK_CAPTURE(slowestLavaHint, puzzle, Mode::Puzzle)->Apply(once);
BENCHMARK_CAPTURE(slowestFlashlightHint, classic, Mode::Classic)->Apply(once);
BENCHMARK_CAPTURE(slowestFlashlightHint, puzzle, Mode::Puzzle)->Apply(once);
BENCHMARK(slowestPuzzleSetUp)->Apply(once);
BENCHMARK(drawFrame)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gridgames
