#include "course/homework3/play/GuessPlan.h"

#include <algorithm>

namespace course::homework3 {
namespace {

int nextToFlood(const Dungeon& dungeon) {
    return setting(Rows) - 1 - dungeon.visible.count("L") / setting(Columns);
}

// The first that fits, of the tiles in this order.
std::optional<Position> tileFor(const Aim& aim, const GuessPlan& plan, const Guesses& tiles) {
    if (aim.symbol == BEYOND) {
        return aim.beyond;
    }
    for (const Position tile : tiles) {
        const bool isNew = std::count(plan.guesses.begin(), plan.guesses.end(), tile) == 0;
        const bool floodsItself = aim.symbol == EMPTY && tile.row == nextToFlood(plan.turns.back());
        if (plan.turns.back().hidden.at(tile) == aim.symbol && (isNew || aim.mayRepeat) &&
            (!floodsItself || aim.mayFloodItself) && aim.suits(tile, plan.turns.front().hidden)) {
            return tile;
        }
    }
    return std::nullopt;
}

// PlayedGame knows the hidden board by two rocks or exits that no guess has found. One is to spare.
bool leavesSecrets(const GuessPlan& plan) {
    const Grid& last = plan.turns.back().hidden;
    int secrets = last.count("RE");
    for (const Position tile : everyTile()) {
        if (has("RE", {last.at(tile)}) &&
            std::count(plan.guesses.begin(), plan.guesses.end(), tile) > 0) {
            --secrets;
        }
    }
    return secrets >= 3 || last.count("XR") == 0 || plan.turns.front().hidden.count("RE") < 5;
}

void flood(Dungeon& dungeon) {
    const int row = nextToFlood(dungeon);
    for (int column = 0; column < setting(Columns) && row >= 0; ++column) {
        dungeon.visible.set({row, column}, LAVA);
        dungeon.hidden.set({row, column}, LAVA);
    }
}

std::optional<GuessPlan> planOn(const Grid& board, const Aims& aims, const Aim& filler,
                                const Guesses& tiles) {
    // A program with a fault may start with some lava.
    Dungeon dungeon = {gridFullOf(EMPTY), board};
    for (const Position tile : everyTile()) {
        dungeon.visible.set(tile, board.at(tile) == LAVA ? LAVA : EMPTY);
    }
    GuessPlan plan = {{}, {dungeon}, {}};
    for (const Aim& aim : aims) {
        const std::optional<Position> tile = tileFor(aim, plan, tiles);
        if (!tile) {
            return std::nullopt;
        }
        if (aim.symbol == EMPTY || aim.symbol == LAVA) {
            flood(dungeon);
        } else if (aim.symbol == ROCK) {
            dungeon.visible.set(*tile, ROCK);
        }
        // A program may fairly give up once every exit is flooded, so one must be left.
        if (dungeon.hidden.count("E") == 0 && board.count("E") > 0 &&
            dungeon.hidden.count("XR") > 0) {
            return std::nullopt;
        }
        plan.guesses.push_back(*tile);
        plan.turns.push_back(dungeon);
    }
    GuessPlan filled = plan;
    while (static_cast<int>(filled.guesses.size()) < mostGuesses()) {
        const std::optional<Position> tile = tileFor(filler, filled, tiles);
        if (!tile) {
            break;
        }
        filled.guesses.push_back(*tile);
    }
    plan.withFillers = padded(filled.guesses);
    const bool canGoOn = static_cast<int>(filled.guesses.size()) >= setting(GuessLimit) ||
                         dungeon.hidden.count("XR") == 0;
    return canGoOn && leavesSecrets(filled) ? std::optional(plan) : std::nullopt;
}

}  // namespace

bool isInner(Position tile, const Grid& /*start*/) {
    return gridgames::isInside({tile.row - 1, tile.column - 1},
                               {setting(Rows) - 2, setting(Columns) - 2});
}

bool isHigh(Position tile, const Grid& start) {
    return isInner(tile, start) && tile.row < setting(Rows) / 2;
}

TileTest inRow(int row) {
    return [row](Position tile, const Grid& start) {
        return tile.row == row && isInner({1, tile.column}, start);
    };
}

Aims some(char symbol, int count, const TileTest& suits) {
    Aims aims(static_cast<std::size_t>(std::max(count, 0)), {symbol, suits});
    return aims;
}

// In a narrow grid, guesses from the top may leave no dry tile for the last of them.
std::optional<GuessPlan> planFor(const Grid& board, const Aims& aims, const Aim& filler) {
    const Guesses tiles = everyTile();
    const std::optional<GuessPlan> plan = planOn(board, aims, filler, tiles);
    return plan ? plan : planOn(board, aims, filler, {tiles.rbegin(), tiles.rend()});
}

}  // namespace course::homework3
