/// @file
/// The facts about a game that never change while it is played.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/Position.h"
#include "core/Setup.h"

namespace gridgames {

/// How a character looks on the live screen, where the board has a black background.
/// @ingroup core
enum class Style {
    Plain,   ///< Light grey.
    Dim,     ///< Fainter.
    Bold,    ///< Stronger.
    Grey,    ///< Grey, or Dim where colours are off.
    Red,     ///< On red.
    Green,   ///< On green.
    Yellow,  ///< On yellow.
    Cyan     ///< Light blue.
};

/// An entry in the live screen's legend. It also gives the grid its colours.
/// @ingroup core
struct Symbol {
    std::string characters;      ///< One or more characters of the grid.
    Style style = Style::Plain;  ///< How they look. Plain ones turn grey on tried squares.
    std::string meaning;         ///< A word or two.
};

/// What the console needs to know to present a game. In a text of several lines, each has its end.
/// @ingroup core
struct GameInfo {
    std::string name;                 ///< The program's name, also written in records.
    std::string title;                ///< One line that says what the game is.
    std::string banner;               ///< Lines that open the game, if any.
    std::string rules;                ///< The lines that `help` shows: up to 9, of 79 columns.
    std::string prompt;               ///< Asks for a move.
    std::string secondPrompt;         ///< Asks for the rest of an unfinished move.
    std::vector<Question> questions;  ///< What Game::setUp() may ask.
    std::string moveKeys;             ///< The live screen's legend lines for making a move.
    std::vector<Symbol> symbols;      ///< The live screen's legend for the grid.

    /// If set, a move is "row column" and the live screen has a cursor on a grid of this size.
    /// If not, each of directionKeys is a move.
    std::optional<Size> cursorGrid;

    /// The lower-case keys for up, left, down and right, which the arrows stand for too. A game
    /// without a cursor may list more keys after those four.
    std::string directionKeys = "wasd";

    /// Whether the game plays Mode::Puzzle. If not, there is no `--puzzle`, and none is offered.
    bool hasPuzzle = true;

    /// If the banner is wider than 80 columns, a form of it that fits the live screen.
    std::string narrowBanner = {};

    /// The answers that the menu offers to a puzzle's question, easiest first. The key `p` takes
    /// the first, and the daily puzzle the middle one.
    std::vector<Setting> puzzles = {};

    /// Lines on what can be won, which the live screen shows with a classic game's questions.
    std::string prospects = {};
};

}  // namespace gridgames
