#include "course/homework3/play/BoardSurvey.h"

#include <algorithm>
#include <map>
#include <set>

#include "course/homework3/play/GuessPlan.h"

namespace course::homework3 {
namespace {

constexpr int MOST_PROBES = 1000;
constexpr std::size_t PROBES_OF_A_KIND = 6;

struct Surveyor {
    const LavaBot& bot;
    BoardSurvey survey;
    int probes = 0;
    int badStarts = 0;
    Excerpt lastOutput = {};

    bool hasTime() const { return probes < MOST_PROBES && badStarts < 2 && !bot.isTimeShort(); }

    // The board that a game ends with, if that has not been flooded.
    std::optional<Grid> untouched(const PlayedGame& game) {
        const Grid* const board = game.finalBoard();
        lastOutput = game.excerpt(game.length(), game.length());
        survey.showsAnyHiddenBoard = survey.showsAnyHiddenBoard || board != nullptr;
        return board == nullptr || game.hasFlooded(game.length()) ? std::nullopt
                                                                  : std::optional(*board);
    }

    // Guesses outside the grid lose a game without any lava. If the program gets that wrong, each
    // tile is the first guess of a game of its own, until one wins or all are known.
    std::optional<Grid> learn(int number, const Guesses& misses) {
        const PlayedGame lost = bot.play(number, misses);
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
            const PlayedGame game = bot.play(number, {tile, outside(), outside()});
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

// A program with a fault may start with lava that its hidden board does not tell of.
Grid withTheLavaOfTheStart(Grid board, const LavaBot& bot) {
    const std::vector<Grid>& shown = bot.firstGame().at(0).grids;
    for (const Position tile : everyTile()) {
        if (!shown.empty() && shown.back().count("RE") == 0 && shown.back().at(tile) == LAVA) {
            board.set(tile, LAVA);
        }
    }
    return board;
}

// What guesses at a few tiles of each kind acted like, by the kind.
using Reactions = std::map<char, std::multiset<char>>;

// The top rows come first, since even a program that tests the wrong bound lets those pass. On the
// diagonal, a row could not be told from a column.
Reactions reactionsTo(const LavaBot& bot, const InputFormat& format,
                      const std::vector<KnownBoard>& boards) {
    Reactions reactions;
    for (const Position tile : everyTile()) {
        std::set<std::vector<std::string>> seen;
        for (const KnownBoard& board : boards) {
            const char symbol = board.grid.at(tile);
            if (!isInner(tile, board.grid) || tile.row == tile.column || !has("XRE", {symbol}) ||
                reactions[symbol].size() == PROBES_OF_A_KIND ||
                !seen.insert(board.grid.rows).second || bot.isTimeShort()) {
                continue;
            }
            const PlayedGame game = bot.play(board.number, {tile, outside(), outside()}, format);
            reactions[symbol].insert(symbolFound(game));
        }
    }
    return reactions;
}

// How many ways the guesses acted in all.
std::size_t varietyOf(const Reactions& reactions) {
    std::set<char> all;
    for (const auto& kind : reactions) {
        all.insert(kind.second.begin(), kind.second.end());
    }
    return all.size();
}

// A program may get a kind of tile wrong. But if the guesses reach their tiles, it gets all of that
// kind wrong in the same way.
bool goByTheKind(const Reactions& reactions) {
    return varietyOf(reactions) > 1 &&
           std::all_of(reactions.begin(), reactions.end(), [](const auto& kind) {
               return kind.second.empty() || *kind.second.begin() == *kind.second.rbegin();
           });
}

}  // namespace

char symbolFound(const PlayedGame& game) {
    if (game.length() == 1 && game.isOver() && !game.brokeDown()) {
        return EXIT;
    }
    if (game.hasFlooded(1)) {
        return EMPTY;
    }
    return game.lastGridAt(1).count("R") == 0 ? UNSEEN : ROCK;
}

// The fewer the rocks or the exits, the longer it takes for them to turn up everywhere.
int enoughBoards() {
    const int longestLine = std::max(setting(Rows), setting(Columns));
    const int tiles = setting(Rows) * setting(Columns);
    return std::max({60, 18 * tiles / (setting(Rocks) + setting(Exits)),
                     18 * longestLine / std::min(setting(Rocks), setting(Exits))});
}

bool addAnother(BoardSurvey& survey, const LavaBot& bot) {
    constexpr int MOST_BOARDS = 1500;
    const std::vector<KnownBoard>& first = survey.boards;
    const int number =
        first.empty() ? 0 : first.back().number + 1 + static_cast<int>(survey.further.size());
    // More boards are no use if they come alike, or lack a kind of tile.
    if (static_cast<int>(first.size()) < enoughBoards() ||
        first[0].grid.rows == first[1].grid.rows || first[0].grid.count("R") != setting(Rocks) ||
        first[0].grid.count("E") != setting(Exits) || number >= MOST_BOARDS || bot.isTimeShort()) {
        return false;
    }
    Surveyor surveyor{bot, {}};
    const std::optional<Grid> grid = surveyor.untouched(bot.play(number, padded({}), bot.format()));
    if (grid) {
        survey.further.push_back({number, withTheLavaOfTheStart(*grid, bot), surveyor.lastOutput});
    }
    return grid.has_value();
}

BoardSurvey survey(const LavaBot& bot) {
    Surveyor surveyor{bot, {}};
    BoardSurvey& result = surveyor.survey;
    for (int number = 0; number < enoughBoards() * 5 / 3 && surveyor.hasTime(); ++number) {
        if (const std::optional<Grid> grid = surveyor.learn(number, padded({}))) {
            result.boards.push_back(
                {number, withTheLavaOfTheStart(*grid, bot), surveyor.lastOutput});
        } else if (number >= 2 && result.boards.empty()) {
            break;
        }
    }
    if (!result.boards.empty()) {
        // With more input, which moves the program's variables. It may seed from an address.
        const KnownBoard first = result.boards[0];
        const std::optional<Grid> again =
            surveyor.learn(first.number, Guesses(padded({}).size() + 5, outside()));
        result.isRepeatable = again && withTheLavaOfTheStart(*again, bot).rows == first.grid.rows;
    }
    return result;
}

std::optional<InputFormat> withItsNumbering(const LavaBot& bot,
                                            const std::vector<KnownBoard>& boards) {
    const Reactions usual = reactionsTo(bot, bot.format(), boards);
    if (goByTheKind(usual)) {
        return bot.format();
    }
    for (int way = 1; way < 4; ++way) {
        InputFormat other = bot.format();
        other.isColumnFirst = way % 2 == 1;
        other.firstNumber = way / 2;
        if (goByTheKind(reactionsTo(bot, other, boards))) {
            return other;
        }
    }
    // If no guess acts otherwise than any other, the numbering makes no difference.
    return varietyOf(usual) <= 1 ? std::optional(bot.format()) : std::nullopt;
}

}  // namespace course::homework3
