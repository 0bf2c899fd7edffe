#include "course/assignment8/HuntSettings.h"

namespace course::assignment8 {

// The characters leave out what walls and borders are usually drawn with.
Variant usualVariant() {
    return {numberSetting("side", 15, "The rows of the grid, and its columns", 9, 19),
            numberSetting("most-items", 25, "The most items that a player may ask for", 10, 99),
            numberSetting("most-turns", 50, "The most turns", 24, 200),
            characterSetting("dark", '@', "A square that is not lit", "@.*%&$~"),
            characterSetting("item", 'X', "An item", CAPITALS + std::string("*%&$!"))};
}

Variant variantInUse = usualVariant();

void requirePlayable(const Variant& variant) {
    const int side = variant[Side].value;
    const int mostItems = variant[MostItems].value;
    const int mostTurns = variant[MostTurns].value;
    if (3 * mostItems > side * side) {
        throw InvalidVariant{
            {"side", "most-items"},
            "{most-items} items would fill more than a third of a grid of {side} by {side}"};
    }
    if (const int needed = 5 * side / 2 + 2; mostTurns < needed) {
        throw InvalidVariant{
            {"side", "most-turns"},
            "to light every square of a side of {side}, the checker needs most-turns of " +
                std::to_string(needed)};
    }
    if (mostTurns < mostItems + 3) {
        throw InvalidVariant{{"most-items", "most-turns"},
                             "most-turns must be at least 3 more than most-items, so that each "
                             "item can have a turn"};
    }
}

}  // namespace course::assignment8
