#include "course/homework3/play/Survey.h"

#include <map>

namespace course::homework3 {
namespace {

constexpr int BOARDS = 100;
constexpr int MOST_PROBES = 1000;
constexpr int PROBES_OF_A_KIND = 6;

struct Surveyor {
    const Typist& typist;
    Survey survey;
    int probes = 0;
    int badStarts = 0;

    bool hasTime() const { return probes < MOST_PROBES && badStarts < 2 && !typist.isTimeShort(); }

    // The board that a game ends with, if that has not been flooded.
    std::optional<Grid> untouched(const Played& game) {
        const Grid* const board = game.finalBoard();
        survey.showsAnyHiddenBoard = survey.showsAnyHiddenBoard || board != nullptr;
        return board == nullptr || game.hasFlooded(game.length()) ? std::nullopt
                                                                  : std::optional(*board);
    }

    // Guesses outside the grid lose a game without any lava. If the program gets that wrong, each
    // tile is the first guess of a game of its own, until one wins or all are known.
    std::optional<Grid> learn(int number, const Guesses& outside) {
        const Played lost = typist.play(number, outside);
        if (lost.turnsRead() == 0) {
            survey.badStart = lost;
            ++badStarts;
            return std::nullopt;
        }
        if (std::optional<Grid> board = untouched(lost)) {
            return board;
        }
        Grid grid = gridFullOf(UNSEEN);
        for (const Position tile : everyTile()) {
            const Played game = typist.play(number, {tile, OUTSIDE, OUTSIDE});
            ++probes;
            grid.set(tile, symbolFound(game));
            if (std::optional<Grid> board = untouched(game); board && game.length() == 1) {
                // The winning tile may have a mark of the student's own.
                board->set(tile, board->at(tile) == OTHER_MARK ? EXIT : board->at(tile));
                return board;
            }
        }
        return grid.count("XRE") > 0 ? std::optional(grid) : std::nullopt;
    }
};

// Of a few tiles of each kind, in the corner that every numbering can reach.
int tilesFound(const Typist& typist, const Dialect& dialect,
               const std::vector<KnownBoard>& boards) {
    std::map<char, int> tried;
    int found = 0;
    for (const KnownBoard& board : boards) {
        for (const Position tile : Guesses{{1, 2}, {3, 1}, {2, 3}}) {
            const char symbol = board.grid.at(tile);
            if (symbol != UNSEEN && tried[symbol]++ < PROBES_OF_A_KIND && !typist.isTimeShort()) {
                const Played game = typist.play(board.number, {tile, OUTSIDE, OUTSIDE}, dialect);
                found += symbolFound(game) == symbol ? 1 : 0;
            }
        }
    }
    return found;
}

}  // namespace

char symbolFound(const Played& game) {
    if (game.length() == 1 && !game.hasTrouble()) {
        return EXIT;
    }
    if (game.hasFlooded(1)) {
        return EMPTY;
    }
    return game.at(1).grids.empty() || game.at(1).grids.back().count("R") == 0 ? UNSEEN : ROCK;
}

Survey survey(const Typist& typist) {
    Surveyor surveyor{typist, {}};
    Survey& result = surveyor.survey;
    for (int number = 0; number < BOARDS && surveyor.hasTime(); ++number) {
        if (const std::optional<Grid> grid = surveyor.learn(number, padded({}))) {
            result.boards.push_back({number, *grid});
        } else if (number >= 2 && result.boards.empty()) {
            break;
        }
    }
    if (!result.boards.empty()) {
        // With more input, which moves the program's variables. It may seed from an address.
        const KnownBoard first = result.boards[0];
        const std::optional<Grid> again =
            surveyor.learn(first.number, Guesses(MOST_GUESSES + 5, OUTSIDE));
        result.isRepeatable = again && again->rows == first.grid.rows;
    }
    return result;
}

// A wrong numbering finds a third of the tiles by chance, and the right one two thirds even if the
// program gets one kind of tile wrong. The assignment's has the benefit of any doubt.
Dialect withItsNumbering(const Typist& typist, const std::vector<KnownBoard>& boards) {
    Dialect best = typist.dialect();
    int toBeat = tilesFound(typist, best, boards) + PROBES_OF_A_KIND / 2;
    for (int way = 1; way < 4 && toBeat < 3 * PROBES_OF_A_KIND; ++way) {
        Dialect other = typist.dialect();
        other.isColumnFirst = way % 2 == 1;
        other.firstNumber = way / 2;
        const int found = tilesFound(typist, other, boards);
        if (found > toBeat && found >= 2 * PROBES_OF_A_KIND) {
            best = other;
            toBeat = found;
        }
    }
    return best;
}

}  // namespace course::homework3
