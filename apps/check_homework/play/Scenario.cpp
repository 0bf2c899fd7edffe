#include "check_homework/play/Scenario.h"

#include <algorithm>

namespace checker {
namespace {

using namespace gridgames;

Grid gridOf(const LavaBoard& board, char (LavaBoard::*tileAt)(Position) const) {
    Grid grid;
    for (int row = 0; row < LavaBoard::ROWS; ++row) {
        grid.rows.emplace_back();
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            grid.rows.back() += (board.*tileAt)({row, column});
        }
    }
    return grid;
}

std::optional<Position> tileFor(const Aim& aim, const LavaReferee& rules, const LavaBoard& start) {
    if (aim.outcome == LavaOutcome::Outside) {
        return aim.outside;
    }
    for (int number = 0; number < LavaBoard::ROWS * LavaBoard::COLUMNS; ++number) {
        const Position tile{number / LavaBoard::COLUMNS, number % LavaBoard::COLUMNS};
        if ((aim.mayRepeat || !rules.knowledge().hasTried(tile)) && aim.suits(tile, start) &&
            LavaReferee(rules).play(tile) == aim.outcome) {
            return tile;
        }
    }
    return std::nullopt;
}

char tileOf(const Grid& grid, Position tile) {
    return grid.rows[static_cast<std::size_t>(tile.row)][static_cast<std::size_t>(tile.column)];
}

}  // namespace

bool isInner(Position tile, const LavaBoard& /*start*/) {
    return isInside({tile.row - 1, tile.column - 1}, {LavaBoard::ROWS - 2, LavaBoard::COLUMNS - 2});
}

Scenario::Scenario(const Typist& typist, const Survey& survey, const std::vector<Aim>& aims) {
    if (survey.boards.empty()) {
        throw Uncheckable{"No game ended without lava, so no whole board could be learned."};
    }
    if (!survey.isRepeatable) {
        throw Uncheckable{
            "The checker cannot make this program deal the same board twice, so it cannot aim a "
            "guess. It can if you seed from time() or from std::random_device."};
    }
    for (const KnownBoard& board : survey.boards) {
        Guesses guesses;
        if (plan(board, aims, guesses)) {
            game_ = typist.play(board.number, guesses);
            if (game_->turnsRead() <= lastTurn()) {  // Later trouble belongs to another check.
                requireNoTrouble(*game_);
            }
            return;
        }
    }
    throw Uncheckable{"None of the program's boards had the tiles that this check needs."};
}

bool Scenario::plan(const KnownBoard& board, const std::vector<Aim>& aims, Guesses& guesses) {
    if (board.grid.count("E") == 0) {
        return false;
    }
    std::string text;
    for (const std::string& row : board.grid.rows) {
        text += row + '\n';
    }
    const LavaBoard start(Mode::Classic, TextFile("board", text));
    LavaReferee rules(start, Mode::Classic);
    start_ = board.grid;
    expected_.clear();
    for (const Aim& aim : aims) {
        // A program may fairly give up once every exit is flooded, so one must be left.
        const bool hasExit = expected_.empty() || expected_.back().hidden.count("E") > 0;
        const std::optional<Position> tile = tileFor(aim, rules, start);
        if (!tile || !hasExit) {
            return false;
        }
        rules.play(*tile);
        guesses.push_back(*tile);
        expected_.push_back({gridOf(rules.board(), &LavaBoard::visibleAt),
                             gridOf(rules.board(), &LavaBoard::hiddenAt)});
    }
    endsTheGame_ = rules.state() != GameState::Playing;
    if (endsTheGame_) {
        // An empty tile shows best whether the game goes on, because it brings lava.
        const std::optional<Position> empty =
            tileFor({LavaOutcome::Empty}, LavaReferee(start, Mode::Classic), start);
        guesses.insert(guesses.end(), 3, empty.value_or(OUTSIDE));
    }
    return true;
}

const Expected& Scenario::after(int turn) const {
    return expected_[static_cast<std::size_t>(std::clamp(turn, 1, lastTurn()) - 1)];
}

bool Scenario::showsTheLava(int turn) const {
    const auto lavaOf = [](Grid grid) {
        for (std::string& row : grid.rows) {
            std::replace_if(
                row.begin(), row.end(), [](char tile) { return tile != LavaBoard::LAVA; }, ' ');
        }
        return grid.rows;
    };
    // The last counts, since a program may show the grid before it acts on the guess, too.
    const std::vector<Grid>& grids = game_->at(turn).grids;
    return !grids.empty() && lavaOf(grids.back()) == lavaOf(after(turn).visible);
}

bool Scenario::shows(const Grid& expected, int turn) const {
    for (const Grid& grid : game_->at(turn).grids) {
        bool isSame = true;
        for (int number = 0; number < LavaBoard::ROWS * LavaBoard::COLUMNS; ++number) {
            const Position tile{number / LavaBoard::COLUMNS, number % LavaBoard::COLUMNS};
            const bool isOwnMark =
                tileOf(grid, tile) == OTHER_MARK && game_->hasGuessed(tile, turn);
            isSame = isSame && (isOwnMark || tileOf(grid, tile) == tileOf(expected, tile));
        }
        if (isSame) {
            return true;
        }
    }
    return false;
}

bool Scenario::showsTheVisibleGrid(int turn) const {
    return shows(after(turn).visible, turn);
}

bool Scenario::showsTheHiddenGrid(int turn) const {
    return shows(after(turn).hidden, turn);
}

void Scenario::require(bool holds, int turn, const std::string& sentence) const {
    if (!holds) {
        const bool isOver = endsTheGame_ && turn >= lastTurn();
        throw failureAt(*game_, turn, sentence,
                        {{"Expected", isOver ? after(turn).hidden : after(turn).visible},
                         seenAt(*game_, turn),
                         {"Hidden at first", start_}});
    }
}

void Scenario::requireItsLength() const {
    const int length = game_->length();
    require(length == lastTurn(), std::min(length, lastTurn()),
            "By the rules, guess " + std::to_string(lastTurn()) + " ends this game. Your program " +
                (length < lastTurn() ? "stopped after guess " + std::to_string(length) + '.'
                                     : "went on."));
}

}  // namespace checker
