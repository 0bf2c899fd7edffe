/// @file
/// The one interface between a game and the console.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/Cell.h"
#include "core/GameInfo.h"
#include "core/GameState.h"
#include "core/Position.h"
#include "core/Random.h"
#include "core/Setup.h"

namespace gridgames {

/// One move, as a player would type it: "9 4" or "d".
/// @ingroup core
using Move = std::string;

/// What a typed line means.
/// @ingroup core
struct TypedMoves {
    std::vector<Move> moves;  ///< The whole moves on the line, in order.
    std::string unfinished;   ///< The start of a move that the next line must finish, if any.
    std::string refusal;      ///< If the line was not understood, a sentence that starts "Sorry, ".
};

/// What a game says to a move.
/// @ingroup core
struct Reply {
    std::string message;        ///< Lines for the player, perhaps none.
    bool costSomething = true;  ///< False if the move changed nothing, as when a wall stops it.
    std::optional<Position> target = {};  ///< The square that the move came to, or was aimed at.
};

/// A suggested move.
/// @ingroup core
struct Hint {
    Move move;                            ///< What to play.
    std::string reason;                   ///< Why, in a few words.
    std::optional<Position> target = {};  ///< The square that the move would come to.
    std::vector<Position> squares = {};   ///< The squares that the reason speaks of, to be marked.
};

/// What the player may see now. Each text is whole lines, or empty where it does not apply.
///
/// The dialogue prints the texts, and the live screen draws the cells and the status parts. A game
/// may give only text. The live screen then takes square (row, column) to be character
/// `2 * column + 2` of line `row + 1`, and its colour from the legend. It does the same if the
/// cells do not spell the grid, so use a role or a note for what only the live screen should show.
/// @ingroup core
struct View {
    std::string intro;            ///< Said once, before the first grid.
    std::string notes;            ///< Earlier clues to keep in sight, up to 23 columns wide.
    std::string grid;             ///< The grid, with its secrets hidden.
    std::string status;           ///< The line under the grid.
    std::string ending;           ///< The result, once the game is over.
    std::string answer;           ///< The grid with its secrets shown, once the game is over.
    std::vector<Position> tried;  ///< The squares that the player has already tried.

    std::vector<Cell> cells = {};  ///< The grid in reading order; at the end, the answer.
    std::vector<std::string> statusParts = {};  ///< The status, in the parts that a bar separates.
    std::optional<Mode> mode = {};        ///< The rules. Giving them here saves a call of setup().
    std::optional<Position> player = {};  ///< The square where the player is, if there is one.
    std::string doubt = {};  ///< A sentence on how the board file was read, if that is in doubt.

    int squareWidth = 2;  ///< The screen columns of a cell with its gap. Longer notes need more.
    std::vector<Symbol> legend = {};  ///< What the cells' notes mean. It replaces "tried already".
    std::vector<Position> ruledOut = {};  ///< For the key `n`: squares that the clues rule out.
    std::vector<Position> stillFit = {};  ///< For that key too: squares that they point to.
    std::string review =
        {};  ///< At the end, what the live screen says for the last move's message.
    std::optional<int> par = {};  ///< In a puzzle, the moves that good play needs.
};

/// A game as the console sees it. Undo, replay and the live screen are built on these functions,
/// and need no code in a game. For saving, a game's only part is to give its board as text in
/// setup(), and to read that back in setUp(). Hints, odds and puzzles (GameInfo::hasPuzzle) are
/// optional.
///
/// Call setUp() before any function but info() and read(). Our games throw std::logic_error if
/// they are asked about a board that they do not have yet.
/// @ingroup core
class Game {
public:
    virtual ~Game() = default;

    /// The facts that never change.
    virtual GameInfo info() const = 0;

    /// Starts a game. It asks @p asker for the settings that @p setup lacks, and draws the board
    /// from @p random unless @p setup has one.
    /// @return False if the player quit at a question.
    /// @throws InputError if the board is wrong.
    virtual bool setUp(const Setup& setup, Random& random, Asker& asker) = 0;

    /// The Setup that starts this same game again, with its board and every setting. A game that
    /// gives no board cannot be saved.
    virtual Setup setup() const = 0;

    /// Starts a game on a new board, with the answers given to setUp().
    virtual void deal(Mode mode, Random& random) = 0;

    /// Goes back to the start of the current board.
    virtual void restart() = 0;

    /// Understands a line without playing it.
    /// @param line What the player typed.
    /// @param unfinished TypedMoves::unfinished from the line before, or empty.
    virtual TypedMoves read(const std::string& line, const std::string& unfinished) const = 0;

    /// Plays a move that read() or hint() gave.
    /// @throws std::logic_error if it is not a move, or the game is over.
    virtual Reply play(const Move& move) = 0;

    /// Whether the game goes on.
    virtual GameState state() const = 0;

    /// What the player may see.
    virtual View view() const = 0;

    /// A good next move, worked out from what the player has seen. A game without hints leaves this
    /// as it is: it gives an empty Hint, and the console then offers none.
    /// @throws std::logic_error if the game is over.
    virtual Hint hint() const { return {}; }

    /// Plays hint() after hint() to the end. A game may override it to do the same without making
    /// any text, which is much faster.
    /// @return The number of moves played.
    /// @throws InputError if the game has no hints.
    virtual int followHints();

    /// The chance, from 0 to 1, that perfect play wins on a random board with these settings. A
    /// game that does not know leaves this as it is: it gives -1, and the console then prints no
    /// odds.
    virtual double bestOdds() const { return -1; }
};

}  // namespace gridgames
