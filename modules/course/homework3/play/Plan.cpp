#include "course/homework3/play/Plan.h"

#include <algorithm>

namespace course::homework3 {
namespace {

std::optional<Position> tileFor(const Aim& aim, const Plan& plan) {
    if (aim.symbol == BEYOND) {
        return aim.outside;
    }
    for (const Position tile : everyTile()) {
        const bool isNew = std::count(plan.guesses.begin(), plan.guesses.end(), tile) == 0;
        if (plan.turns.back().hidden.at(tile) == aim.symbol && (isNew || aim.mayRepeat) &&
            aim.suits(tile, plan.turns.front().hidden)) {
            return tile;
        }
    }
    return std::nullopt;
}

void flood(Dungeon& dungeon) {
    const int row = ROWS - 1 - dungeon.visible.count("L") / COLUMNS;
    for (int column = 0; column < COLUMNS && row >= 0; ++column) {
        dungeon.visible.set({row, column}, LAVA);
        dungeon.hidden.set({row, column}, LAVA);
    }
}

}  // namespace

bool isInner(Position tile, const Grid& /*start*/) {
    return gridgames::isInside({tile.row - 1, tile.column - 1}, {ROWS - 2, COLUMNS - 2});
}

bool isHigh(Position tile, const Grid& start) {
    return isInner(tile, start) && tile.row < ROWS / 2;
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

std::optional<Plan> planFor(const Grid& board, const Aims& aims, const Aim& filler) {
    // A program with a fault may start with some lava.
    Dungeon dungeon = {gridFullOf(EMPTY), board};
    for (const Position tile : everyTile()) {
        dungeon.visible.set(tile, board.at(tile) == LAVA ? LAVA : EMPTY);
    }
    Plan plan = {{}, {dungeon}, OUTSIDE};
    for (const Aim& aim : aims) {
        const std::optional<Position> tile = tileFor(aim, plan);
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
    const std::optional<Position> tile = tileFor(filler, plan);
    plan.filler = tile.value_or(OUTSIDE);
    return tile || dungeon.hidden.count("XR") == 0 ? std::optional(plan) : std::nullopt;
}

}  // namespace course::homework3
