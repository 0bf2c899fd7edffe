#include "course/homework3/LavaSettings.h"

namespace course::homework3 {
namespace {

Variant& adopted() {
    static Variant current = variantOf(usualSettings());
    return current;
}

}  // namespace

// Past nine columns, their numbers would run together. The checks need some rocks to guess, and
// some more by which to know the hidden board.
Settings usualSettings() {
    return {{"rows", 10, "The rows of the grid", 6, 14},
            {"columns", 5, "Its columns", 3, 9},
            {"rocks", 10, "The rocks on a board", 4, 60},
            {"exits", 5, "The exits on a board", 1, 30},
            {"guesses", 10, "The player's guesses", 5, 15},
            {"empty", 'X', "The letter of an empty tile", 0, 0, CAPITALS},
            {"rock", 'R', "The letter of a rock", 0, 0, CAPITALS},
            {"exit", 'E', "The letter of an exit", 0, 0, CAPITALS},
            {"lava", 'L', "The letter of lava", 0, 0, CAPITALS}};
}

Variant variantOf(const Settings& settings) {
    requireDifferentCharacters(settings);
    Variant game;
    game.settings = settings;
    game.rows = valueOf("rows", settings);
    game.columns = valueOf("columns", settings);
    game.rocks = valueOf("rocks", settings);
    game.exits = valueOf("exits", settings);
    game.guesses = valueOf("guesses", settings);
    game.letters = filledIn("{empty}{rock}{exit}{lava}", settings);
    const int tiles = game.rows * game.columns;
    if (2 * (game.rocks + game.exits) > tiles || 4 * game.exits > tiles) {
        throw InvalidVariant{
            {"rows", "columns", "rocks", "exits"},
            filledIn("a grid of {rows} by {columns} is too small for {so many rocks} and {so many "
                     "exits}. "
                     "Half of its tiles must stay empty, and at most a quarter may be exits",
                     settings)};
    }
    return game;
}

const Variant& variant() {
    return adopted();
}

void adopt(const Settings& settings) {
    adopted() = variantOf(settings);
}

std::string withSettings(const std::string& text) {
    return filledIn(text, variant().settings);
}

}  // namespace course::homework3
