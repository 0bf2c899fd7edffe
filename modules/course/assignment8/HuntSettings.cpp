#include "course/assignment8/HuntSettings.h"

namespace course::assignment8 {
namespace {

Variant& adopted() {
    static Variant current = variantOf(usualSettings());
    return current;
}

}  // namespace

// The characters leave out what walls and borders are usually drawn with.
Settings usualSettings() {
    return {{"side", 15, "The rows of the grid, and its columns", 9, 19},
            {"most-items", 25, "The most items that a player may ask for", 10, 99},
            {"most-turns", 50, "The most turns", 24, 200},
            {"dark", '@', "A square that is not lit", 0, 0, "@.*%&$~"},
            {"item", 'X', "An item", 0, 0, CAPITALS + std::string("*%&$!")}};
}

Variant variantOf(const Settings& settings) {
    requireDifferentCharacters(settings);
    Variant game;
    game.settings = settings;
    game.side = valueOf("side", settings);
    game.mostItems = valueOf("most-items", settings);
    game.mostTurns = valueOf("most-turns", settings);
    game.dark = static_cast<char>(valueOf("dark", settings));
    game.item = static_cast<char>(valueOf("item", settings));
    if (3 * game.mostItems > game.side * game.side) {
        throw InvalidVariant{
            {"side", "most-items"},
            filledIn(
                "{most-items} items would fill more than a third of a grid of {side} by {side}",
                settings)};
    }
    if (const int needed = 5 * game.side / 2 + 2; game.mostTurns < needed) {
        throw InvalidVariant{
            {"side", "most-turns"},
            filledIn("to light every square of a side of {side}, the checker needs most-turns of " +
                         std::to_string(needed),
                     settings)};
    }
    if (game.mostTurns < game.mostItems + 3) {
        throw InvalidVariant{
            {"most-items", "most-turns"},
            "most-turns must be at least 3 more than most-items, so that each item "
            "can have a turn"};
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

}  // namespace course::assignment8
