#include "course/homework3/LavaSettings.h"

namespace course::homework3 {

// Past nine columns, their numbers would run together. The checks need some rocks to guess, and
// some more by which to know the hidden board.
Variant usualVariant() {
    return {numberSetting("rows", 10, "The rows of the grid", 6, 14),
            numberSetting("columns", 5, "Its columns", 3, 9),
            numberSetting("rocks", 10, "The rocks on a board", 4, 60),
            numberSetting("exits", 5, "The exits on a board", 1, 30),
            numberSetting("guesses", 10, "The player's guesses", 5, 15),
            characterSetting("empty", 'X', "The letter of an empty tile", CAPITALS),
            characterSetting("rock", 'R', "The letter of a rock", CAPITALS),
            characterSetting("exit", 'E', "The letter of an exit", CAPITALS),
            characterSetting("lava", 'L', "The letter of lava", CAPITALS)};
}

Variant variantInUse = usualVariant();

void requirePlayable(const Variant& variant) {
    const int tiles = variant[Rows].value * variant[Columns].value;
    const int exits = variant[Exits].value;
    if (2 * (variant[Rocks].value + exits) > tiles || 4 * exits > tiles) {
        throw InvalidVariant{
            {"rows", "columns", "rocks", "exits"},
            "a grid of {rows} by {columns} is too small for {so many rocks} and {so many exits}. "
            "Half of its tiles must stay empty, and at most a quarter may be exits"};
    }
}

}  // namespace course::homework3
